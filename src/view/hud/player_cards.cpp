#include "starsweep/view/hud/player_cards.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "starsweep/game/content/content.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/player/powers.hpp"
#include "starsweep/game/player/weapon.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/hud/hud_card.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

// What the cards show. Once the game is lost there is no hero, and it is all empty.
struct Holdings {
    Holdings(const World& world, std::size_t player)
        : content(content_of(world)), lives(world.lives_of(player)) {
        const Hero* hero = hero_of(world, player);
        ship_sprite = hero != nullptr && lives > 0 ? hero->ship().look.sprites[player] : "hero";
        if (hero != nullptr) {
            ship = capitals(hero->ship().name);
            weapon = hero->weapon();
            powers = hero->powers();
        }
    }

    const Content& content;
    int lives;
    std::string_view ship_sprite;
    std::string ship;
    Weapon weapon;
    Powers powers;
};

// One icon for each, or one icon and a number if there are too many.
void draw_stock(const Pen& pen, const Rect& row, std::string_view sprite, int count) {
    constexpr int places = 5;
    const float pitch = row.width() / places;
    const Size size{std::min(pitch * 1.05F, row.height()), row.height()};

    for (int place = 0; place < (count > places ? 1 : places); ++place) {
        pen.sprite({sprite,
                    size,
                    {row.left + pitch * (static_cast<float>(place) + 0.5F), row.centre().y},
                    0,
                    place < count ? 1 : 0.12F});
    }
    if (count > places) {
        pen.text(fmt::format("× {}", count), {row.left + pitch + 8, row.centre().y},
                 {.size = row.height() * 0.62F});
    }
}

void draw_stock_card(const Pen& pen, const Rect& area, std::string_view title,
                     std::string_view sprite, int count) {
    const Card card(pen, area, title, palette::cyan);
    const float y = (card.middle + card.footer) / 2 - 3;
    draw_stock(pen, {card.left, y - 21, card.right, y + 21}, sprite, count);
}

std::string level_of(const Weapon& weapon) {
    return weapon.power == max_power ? "MAX" : fmt::format("LV {}", weapon.power);
}

void draw_power(const Pen& pen, Size slot, const PowerUpKind& kind, Ticks remaining) {
    const Pen row = pen.faded(remaining > 0 ? 1 : 0.35F);
    const bool titled = slot.width > 100;
    const float icon = titled ? 40 : std::min(slot.width * 0.5F, 34.0F);

    row.glow({0x20d070, Size{1.8F, 1.8F} * icon, {icon / 2, 0}, remaining > 0 ? 0.4F : 0});
    row.sprite({kind.asset, {icon, icon}, {icon / 2, 0}});
    draw_meter(row, {icon + 5, titled ? 7.0F : -4.0F, slot.width - 4, titled ? 15.0F : 4.0F},
               !titled            ? 4
               : slot.width > 200 ? 16
                                  : 10,
               fraction_of(remaining, kind.duration), palette::green);
    if (titled) {
        row.text(kind.title, {48, -9}, {.size = slot.width > 200 ? 18.0F : 15.0F});
    }
    if (remaining > 0 && slot.width > 200) {
        row.text(fmt::format("{:.0f} s", std::ceil(in_seconds(remaining))), {slot.width - 4, -9},
                 {.size = 18, .colour = palette::green}, Align::right);
    }
}

// The powers that last for a time: one below another if there is room, and otherwise side by side.
void draw_powers(const Pen& pen, const Rect& area, const Holdings& has) {
    std::vector<const PowerUpKind*> kinds = has.content.power_ups;
    std::erase_if(kinds, [](const PowerUpKind* kind) { return kind->duration == 0; });

    const bool tall = area.height() > 120;
    const auto count = static_cast<float>(kinds.size());
    const Size slot = tall ? Size{area.width(), area.height() / count}
                           : Size{std::min(area.width() / count, 100.0F), area.height()};

    Vec2 at{area.left, area.top + slot.height / 2};
    for (const PowerUpKind* kind : kinds) {
        draw_power(pen.moved(at), slot, *kind, has.powers.remaining(*kind));
        at = at + (tall ? Vec2{0, slot.height} : Vec2{slot.width, 0});
    }
}

// An icon for each lasting upgrade, with a number if it has been taken more than once.
void draw_upgrades(const Pen& pen, const Rect& row, const Holdings& has) {
    const float pitch = std::min(row.width() / 7, row.height() + 2);
    Vec2 at{row.left + pitch / 2, row.centre().y};
    for (const Upgrade& upgrade : has.content.upgrades) {
        if (const auto count = std::ranges::count(has.powers.kept(), &upgrade.kind);
            count > 0 && upgrade.lasting()) {
            pen.sprite({upgrade.kind.asset, {pitch, pitch}, at});
            pen.text(count > 1 ? fmt::format("{}", count) : "", at + Vec2{pitch / 2, pitch / 2 - 3},
                     {.size = 14}, Align::right);
            at.x += pitch;
        }
    }
}

}  // namespace

void draw_lives_card(const Pen& pen, const Rect& area, const World& world) {
    const Holdings has(world, 0);
    draw_stock_card(pen, area, "LIVES", has.ship_sprite, has.lives);
}

void draw_bombs_card(const Pen& pen, const Rect& area, const World& world) {
    draw_stock_card(pen, area, "BOMBS", "hud-bomb", Holdings(world, 0).weapon.bombs);
}

void draw_weapon_card(const Pen& pen, const Rect& area, const World& world) {
    const Holdings has(world, 0);
    const Card card(pen, area, "WEAPON", palette::cyan);
    const TextStyle style{.size = card.wide() ? 20.0F : 15.0F};

    pen.text(has.ship, {card.left, card.middle}, style);
    pen.text(has.ship.empty() ? "" : level_of(has.weapon), {card.right, card.middle},
             style.in(palette::cyan), Align::right);
    draw_meter(pen, {card.left, card.footer - 7, card.right, card.footer + 6}, max_power,
               has.ship.empty() ? 0 : fraction_of(has.weapon.power, max_power), palette::cyan);
}

void draw_powers_card(const Pen& pen, const Rect& area, const World& world) {
    const Holdings has(world, 0);
    const Card card(pen, area, "POWER-UPS", palette::green);

    const bool with_upgrades = area.height() > 200 && !has.powers.kept().empty();
    draw_powers(
        pen,
        {card.left, card.header + 12, card.right, area.bottom - (with_upgrades ? 54.0F : 12.0F)},
        has);
    if (with_upgrades) {
        draw_upgrades(pen, {card.left, area.bottom - 50, card.right, area.bottom - 16}, has);
    }
}

void draw_holdings(const Pen& pen, const Rect& area, const World& world) {
    const Holdings has(world, 0);
    const float y = area.top + 16;
    const auto count = [&](float x, std::string_view sprite, int number) {
        pen.sprite({sprite, {30, 30}, {x + 15, y}});
        pen.text(fmt::format("{}", number), {x + 34, y}, {.size = 24});
    };

    count(area.left, has.ship_sprite, has.lives);
    count(area.left + 68, "hud-bomb", has.weapon.bombs);
    pen.text(has.ship.empty() ? "" : level_of(has.weapon), {area.right, y},
             {.size = 18, .colour = palette::cyan}, Align::right);

    constexpr float shrunk = 0.7F;
    draw_powers(pen.moved({area.left, y + 18}).scaled(shrunk),
                {0, 0, area.width() / shrunk, (area.bottom - y - 18) / shrunk}, has);
}

void draw_player_card(const Pen& pen, const Rect& area, const World& world, std::size_t player) {
    const Holdings has(world, player);
    const Colour colour = player_colours[player];
    const Card card(pen, area, fmt::format("PLAYER {}", player + 1), colour);
    pen.text(has.lives == 0 ? "DOWN" : level_of(has.weapon), {card.right, card.header},
             label_style.in(has.lives == 0 ? palette::red : colour), Align::right);

    // Beside the field its rows are one below another. Above it, ships and bombs share one.
    const bool tall = area.height() > 200;
    const float split = tall ? card.right : (card.left + card.right) / 2;
    const float top = card.header + 14;
    draw_stock(pen, {card.left, top, split, top + (tall ? 42.0F : 28.0F)}, has.ship_sprite,
               has.lives);
    draw_stock(pen,
               tall ? Rect{card.left, top + 48, card.right, top + 84}
                    : Rect{split, top, card.right, top + 28},
               "hud-bomb", has.weapon.bombs);

    if (!tall) {
        return draw_powers(pen, {card.left, top + 30, card.right, area.bottom - 4}, has);
    }
    draw_meter(pen, {card.left, top + 98, card.right, top + 110}, max_power,
               fraction_of(has.weapon.power, max_power), colour);
    draw_powers(pen, {card.left, top + 122, card.right, top + 166}, has);
    draw_upgrades(pen, {card.left, top + 174, card.right, top + 208}, has);
}

}  // namespace starsweep
