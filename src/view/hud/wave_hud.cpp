#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/modes/classic/power_up_spawner.hpp"
#include "starsweep/view/hud/hud.hpp"
#include "starsweep/view/hud/hud_card.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

// One small ship per life, in as many rows as it takes, and a shadow for each one lost.
void draw_lives(const Card& card, std::string_view sprite, int lives, int lost) {
    const int places = lives + lost;
    int columns = 3;
    while (columns * (columns / 2) < places) {
        ++columns;
    }

    const int rows = (places + columns - 1) / columns;
    const float pitch = std::min(card.width(), 114.0F) / static_cast<float>(columns);
    const Size size{pitch, pitch};
    const float top =
        (card.middle + card.footer) / 2 - 7 - size.height * static_cast<float>(rows) / 2;

    for (int place = 0; place < places; ++place) {
        const std::div_t cell = std::div(place, columns);
        const Vec2 corner{card.left + static_cast<float>(cell.rem) * pitch,
                          top + static_cast<float>(cell.quot) * size.height};
        card.pen.sprite({.name = sprite,
                         .size = size * 0.88F,
                         .offset = corner + half(size),
                         .opacity = place < lives ? 1 : 0.13F});
    }
}

void draw_wave(const Pen& pen, const Rect& area, const Stage& wave, bool won) {
    if (wave.last == 0) {
        pen.text(fmt::format("{}", wave.number),
                 {Card(pen, area, wave.unit, palette::cyan).left, area.centre().y + 10},
                 {.size = 44});
        return;
    }

    const Card card(pen, area, fmt::format("WAVE {}/{}", wave.number, wave.last), palette::cyan);
    card.headline(wave.name, 20);
    draw_steps(card, won ? wave.last : wave.number - 1, wave.last);
}

void draw_gauge(const Pen& pen, const Rect& area, const Gauge& gauge, Colour colour) {
    const Card card(pen, area, gauge.title, colour);
    const std::string figure = with_commas(gauge.figure);
    const float room = card.width() - pen.text_width(gauge.unit, label_style) - 8;
    const float taken =
        pen.text(figure, {card.left, card.middle}, shrunk_to_fit(pen, figure, figure_style, room));
    pen.text(gauge.unit, {card.left + taken + 8, card.middle + 6}, label_style);
    card.meter(gauge.fraction, colour);
}

void draw_power(const Pen& pen, const Rect& area, const PowerUpKind& kind, Ticks remaining) {
    const bool running = remaining > 0;
    const Card card(pen.faded(running ? 1 : 0.55F), area, kind.title,
                    running ? palette::green : palette::border);
    const Vec2 icon{card.left + 17, card.middle};

    card.pen.glow({0x20d070, {76, 76}, icon, running ? 0.5F : 0});
    card.pen.sprite(
        {.name = kind.asset, .size = {38, 38}, .offset = icon, .opacity = running ? 1 : 0.45F});
    card.pen.text(
        running ? fmt::format("{:.1f} s", in_seconds(remaining)) : "OFF", {card.right, card.middle},
        running ? TextStyle{.size = 22, .colour = palette::green} : label_style, Align::right);
    card.meter(fraction_of(remaining, kind.duration), palette::green);
}

// It grows down from the place of one card. Where that is narrow, each tip is only its title.
void draw_tips_card(const Pen& pen, Rect area, std::span<const Tip> tips) {
    constexpr float lowest = 684;
    constexpr TextStyle words{.size = 15, .colour = palette::label, .bold = false};
    constexpr float line_height = 18;

    const bool wide = area.width() > 240;
    const float pitch = wide ? 104 : 70;
    const float icon = wide ? 40 : 32;
    area.bottom = area.top + 52 + pitch * static_cast<float>(tips.size());
    if (tips.empty() || area.bottom > lowest) {
        return;
    }

    const Card card(pen, area, "TIPS", palette::cyan);
    const float room = card.width() - icon - 8;
    Pen row = pen.moved({card.left, card.header + 36});
    for (const Tip& tip : tips) {
        row.sprite({.name = tip.sprite, .size = {icon, icon}, .offset = {icon / 2, icon / 2 - 12}});

        Vec2 at{icon + 8, 0};
        const auto write = [&](std::string_view text, const TextStyle& style) {
            for (const std::string& line : wrapped(row, text, style, room)) {
                row.text(line, at, style);
                at.y += line_height;
            }
        };
        write(tip.title, {.size = wide ? 16.0F : 14.0F, .colour = palette::pale});
        write(wide ? tip.words : "", words);
        row = row.moved({0, pitch});
    }
}

}  // namespace

void draw_wave_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best,
                   std::span<const Gauge> gauges, std::span<const Tip> tips) {
    const Stage& wave = world.stage();
    std::vector<std::function<void(const Rect&)>> cards{
        [&](const Rect& area) { draw_score(pen, area, world.score(), best); }};

    if (!wave.life_sprite.empty()) {
        cards.emplace_back([&](const Rect& area) {
            draw_lives(Card(pen, area, "LIVES", palette::cyan), wave.life_sprite, world.lives(),
                       world.state().deaths);
        });
    }
    if (!wave.unit.empty() || !wave.name.empty()) {
        cards.emplace_back(
            [&](const Rect& area) { draw_wave(pen, area, wave, world.outcome() == Outcome::won); });
    }
    if (wave.enemies > 0) {
        const auto left = std::ranges::count_if(
            world.all<Enemy>(), [](const Enemy* enemy) { return enemy->motion().sinking(); });
        cards.emplace_back([&, left](const Rect& area) {
            draw_gauge(pen, area, {"ENEMIES", left, "LEFT", fraction_of(left, wave.enemies)},
                       palette::red);
        });
    }
    for (const Gauge& gauge : gauges) {
        cards.emplace_back([&](const Rect& area) { draw_gauge(pen, area, gauge, palette::amber); });
    }
    for (const PowerUpKind* kind : world.first<PowerUpSpawner>() != nullptr
                                       ? classic_power_ups()
                                       : std::vector<const PowerUpKind*>()) {
        const Hero* hero = world.first<Hero>();
        cards.emplace_back([&, kind, hero](const Rect& area) {
            draw_power(pen, area, *kind, hero != nullptr ? hero->powers().remaining(*kind) : 0);
        });
    }

    for (std::size_t index = 0; index < cards.size(); ++index) {
        cards[index](layout.card(index, cards.size()));
    }
    if (layout.hud_beside()) {
        const std::size_t next = std::max<std::size_t>(cards.size(), 2);
        draw_tips_card(pen, layout.card(next, next + 1), tips);
    }
}

}  // namespace starsweep
