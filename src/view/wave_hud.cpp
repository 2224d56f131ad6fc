#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/supply.hpp"
#include "starsweep/view/hud.hpp"
#include "starsweep/view/hud_card.hpp"
#include "starsweep/view/shapes.hpp"
#include "starsweep/view/text.hpp"

namespace starsweep {
namespace {

// One small ship per life, in as many rows as it takes, and a shadow for each one lost.
void draw_lives(const Card& card, int lives, int lost) {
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
        card.pen.sprite({.name = "hero",
                         .size = size,
                         .offset = corner + half(size),
                         .opacity = place < lives ? 1 : 0.13F});
    }
}

void draw_wave(const Card& card, const Stage& wave, bool won) {
    card.headline(wave.name, 20);
    draw_steps(card, won ? wave.last : wave.number - 1, wave.last);
}

void draw_enemies(const Card& card, int left, int at_first) {
    const float taken =
        card.pen.text(fmt::format("{}", left), {card.left, card.middle}, figure_style);
    card.pen.text("LEFT", {card.left + taken + 8, card.middle + 6}, label_style);
    card.meter(fraction_of(left, std::max(at_first, 1)), palette::red);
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

}  // namespace

void draw_wave_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best) {
    // A game with no supply of power-ups has no cards for them.
    const auto kinds =
        world.first<Supply>() != nullptr ? classic_power_ups() : std::vector<const PowerUpKind*>();
    const auto place = [&](std::size_t index) { return layout.card(index, 4 + kinds.size()); };
    const Stage& wave = world.stage();

    draw_score(pen, place(0), world.score(), best);
    draw_lives(Card(pen, place(1), "LIVES", palette::cyan), world.lives(), world.state().deaths);
    draw_wave(Card(pen, place(2), fmt::format("WAVE {}/{}", wave.number, wave.last), palette::cyan),
              wave, world.outcome() == Outcome::won);
    draw_enemies(Card(pen, place(3), "ENEMIES", palette::red), world.count<Enemy>(), wave.enemies);

    const auto heroes = world.all<Hero>();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const PowerUpKind& kind = *kinds[index];
        draw_power(pen, place(4 + index), kind,
                   heroes.empty() ? 0 : heroes.front()->powers().remaining(kind));
    }
}

}  // namespace starsweep
