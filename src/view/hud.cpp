#include "starsweep/view/hud.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/supply.hpp"
#include "starsweep/view/shapes.hpp"
#include "starsweep/view/text.hpp"

namespace starsweep {
namespace {

constexpr float padding = 12;
constexpr TextStyle figure_style{.size = 32};

// Every card has a title, a line of large figures, and a footer.
struct Card {
    Card(const Pen& card_pen, const Rect& area, std::string_view title, Colour accent)
        : pen(card_pen),
          left(area.left + padding),
          right(area.right - padding),
          middle(area.centre().y - 1),
          footer(area.bottom - area.height() * 0.19F) {
        draw_panel(pen, area, accent);
        pen.text(title, {left, area.top + area.height() * 0.19F}, label_style);
    }

    float width() const { return right - left; }

    void meter(float fraction, Colour colour) const {
        draw_meter(pen, {left, footer - 5, right, footer + 4}, 10, fraction, colour);
    }

    Pen pen;
    float left;
    float right;
    float middle;
    float footer;
};

void draw_score(const Card& card, std::int64_t score, std::int64_t best) {
    const std::string figure = with_commas(score);
    card.pen.glow(
        {palette::blue, {card.width(), 56}, {card.right - card.width() / 2.6F, card.middle}, 0.3F});
    card.pen.text(figure, {card.right, card.middle},
                  shrunk_to_fit(card.pen, figure, figure_style, card.width()), Align::right);

    const std::string record = with_commas(std::max(best, score));
    const TextStyle style{.size = 16,
                          .colour = score > best && best > 0 ? palette::amber : palette::pale};
    const float taken = card.pen.text("BEST", {card.left, card.footer}, label_style) + 6;
    card.pen.text(record, {card.right, card.footer},
                  shrunk_to_fit(card.pen, record, style, card.width() - taken), Align::right);
}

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
    const TextStyle style{.size = 20, .spacing = 0.5F};
    card.pen.text(wave.name, {card.left, card.middle},
                  shrunk_to_fit(card.pen, wave.name, style, card.width()));

    const float pitch = (card.width() - 16) / static_cast<float>(std::max(wave.last - 1, 1));
    for (int number = 1; number <= wave.last; ++number) {
        const Vec2 at{card.left + 8 + static_cast<float>(number - 1) * pitch, card.footer};
        const Colour colour = number <= wave.number ? palette::cyan : palette::border;
        if (number > 1) {
            card.pen.fill({at.x - pitch + 9, at.y - 1, at.x - 9, at.y + 1}, colour);
        }
        draw_diamond(card.pen, at, number == wave.number ? 18 : 12, colour,
                     number < wave.number || won);
    }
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

void draw_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best) {
    // A game with no supply of power-ups has no cards for them.
    const auto kinds =
        power_up_kinds().first(world.count<Supply>() > 0 ? power_up_kinds().size() : 0);
    const auto place = [&](std::size_t index) { return layout.card(index, 4 + kinds.size()); };
    const Stage& wave = world.stage();

    if (const auto column = layout.left_column()) {
        const Size size{column->width() * 1.1F, 60};
        pen.sprite({.name = "logo", .size = size, .offset = {column->centre().x, 40}});
    }

    draw_score(Card(pen, place(0), "SCORE", palette::cyan), world.score(), best);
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
