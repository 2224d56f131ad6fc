#include <algorithm>

#include <fmt/core.h>

#include "starsweep/game/boss.hpp"
#include "starsweep/game/director.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/tally.hpp"
#include "starsweep/view/hud.hpp"
#include "starsweep/view/hud_card.hpp"
#include "starsweep/view/shapes.hpp"

namespace starsweep {
namespace {

constexpr Colour brass = 0xe0b050;
constexpr int timeline_steps = 6;

void draw_chain(const Pen& pen, const Rect& area, const Tally& tally) {
    const Card card(pen, area, "CHAIN", palette::amber);
    const float taken =
        pen.text(fmt::format("{}", tally.chain()), {card.left, card.middle}, figure_style);
    if (card.wide()) {
        pen.text(tally.chain() == 1 ? "KILL" : "KILLS", {card.left + taken + 10, card.middle + 6},
                 label_style);
    }

    const bool multiplying = tally.multiplier() > 1;
    const Vec2 at{card.right, card.wide() ? card.middle - 10 : card.middle};
    pen.glow({0xff8c1a, {120, 96}, at - Vec2{32, 0}, multiplying ? 0.4F : 0});
    pen.text(fmt::format("×{}", tally.multiplier()), at,
             {.size = card.wide() ? 60.0F : 30.0F,
              .colour = multiplying ? palette::amber : palette::border},
             Align::right);
    card.meter(fraction_of(tally.chain_time_left(), chain_time), palette::amber);
}

// One icon for each, or one icon and a number if there are too many.
void draw_stock(const Pen& pen, const Rect& area, std::string_view title, std::string_view sprite,
                int count) {
    constexpr int places = 5;
    const Card card(pen, area, title, palette::cyan);
    const float pitch = card.width() / places;
    const Size size{std::min(pitch * 1.05F, 42.0F), 42};
    const float y = (card.middle + card.footer) / 2 - 3;

    for (int place = 0; place < (count > places ? 1 : places); ++place) {
        pen.sprite({sprite,
                    size,
                    {card.left + pitch * (static_cast<float>(place) + 0.5F), y},
                    0,
                    place < count ? 1 : 0.12F});
    }
    if (count > places) {
        pen.text(fmt::format("× {}", count), {card.left + pitch + 8, y}, {.size = 26});
    }
}

void draw_weapon(const Pen& pen, const Rect& area, const Hero* hero) {
    const Card card(pen, area, "WEAPON", palette::cyan);
    const int power = hero != nullptr ? hero->weapon().power : 0;
    if (hero != nullptr) {
        pen.text(capitals(hero->ship().name), {card.left, card.middle},
                 {.size = card.wide() ? 20.0F : 15.0F});
        pen.text(power == max_power ? "MAX" : fmt::format("LV {}", power),
                 {card.right, card.middle},
                 {.size = card.wide() ? 20.0F : 15.0F, .colour = palette::cyan}, Align::right);
    }
    draw_meter(pen, {card.left, card.footer - 7, card.right, card.footer + 6}, max_power,
               fraction_of(power, max_power), palette::cyan);
}

void draw_stage(const Pen& pen, const Rect& area, const World& world, const Director& director) {
    const Card card(pen, area, fmt::format("STAGE {}", world.stage().number), palette::cyan);
    card.headline(capitals(world.stage().name), 22);
    draw_steps(card,
               director.cleared() ? timeline_steps
                                  : static_cast<int>(director.progress() * (timeline_steps - 1)),
               timeline_steps);
}

// The boss as it now is, with its broken parts missing, and a meter for each part.
void draw_boss_parts(const Card& card, const World& world, const Boss& boss) {
    const EnemyKind& kind = boss.kind();
    const float room = card.width() * 0.56F;
    const Pen portrait =
        card.pen.moved({card.left + room / 2, card.middle + 6})
            .scaled(std::min(room / kind.picture.width, 104 / kind.picture.height));

    std::vector<const Enemy*> parts;
    for (std::size_t index = 0; index < kind.parts.size(); ++index) {
        if (kind.parts[index].kind->health > 0) {
            parts.push_back(world.find<Enemy>(boss.id() + 1 + index));
        }
    }

    const auto draw_parts = [&](bool behind) {
        for (const Enemy* part : parts) {
            if (part != nullptr && part->kind().behind == behind) {
                portrait.moved(part->centre() - boss.centre()).sprite(sprite_of(part->kind()));
            }
        }
    };
    draw_parts(true);
    portrait.sprite(sprite_of(kind));
    draw_parts(false);

    const float left = card.left + room + 14;
    const float pitch =
        std::min(96 / static_cast<float>(std::max<std::size_t>(parts.size(), 1)), 22.0F);
    float y = card.middle - 24;
    card.pen.text(parts.empty() ? "" : "PARTS", {left, y - 16}, label_style);
    for (const Enemy* part : parts) {
        draw_meter(card.pen, {left, y, card.right, y + std::min(pitch * 0.6F, 8.0F)},
                   card.wide() ? 8 : 5,
                   part != nullptr ? fraction_of(part->health(), part->kind().health) : 0, brass);
        y += pitch;
    }
}

void draw_boss(const Pen& pen, const Rect& area, const World& world, const Boss& boss) {
    const std::size_t phases = boss.kind().phases.size();
    const std::string name = capitals(boss.kind().title.empty() ? "Boss" : boss.kind().title);
    const Card card(pen, area,
                    fmt::format("PHASE {}/{}", std::min(boss.phase() + 1, phases), phases),
                    palette::red);

    const Ticks left = (boss.time_left() + ticks_per_second - 1) / ticks_per_second;
    const TextStyle clock{.size = 17, .colour = left <= 5 ? palette::red : palette::pale};
    card.meter(boss.health_left(), palette::red);

    if (area.height() < 200) {
        card.headline(fmt::format("{}  {} s", name, left), 20);
        return;
    }
    pen.text(fmt::format("{} s", left), {card.right, card.header}, clock, Align::right);
    pen.text(name, {card.left, card.header + 28},
             shrunk_to_fit(pen, name, {.size = 24, .spacing = 1}, card.width()));
    pen.text("HULL", {card.left, card.footer - 20}, label_style);
    pen.text(fmt::format("{:.0f}%", std::ceil(boss.health_left() * 100)),
             {card.right, card.footer - 20}, {.size = 17, .colour = 0xff8f73}, Align::right);
    draw_boss_parts(card, world, boss);
}

void draw_figures(const Pen& pen, const Rect& area, const World& world,
                  const StageFigures& figures) {
    const Card card(pen, area, "THIS STAGE", palette::cyan);
    const std::array<std::pair<const char*, std::string>, 4> rows{{
        {"KILLS", fmt::format("{}", figures.kills)},
        {"BEST CHAIN", fmt::format("{}", figures.best_chain)},
        {"GRAZES", fmt::format("{}", figures.grazes)},
        {"TIME", clock_time(world.tick() - world.stage().began)},
    }};

    float y = card.header + 48;
    for (const auto& [label, figure] : rows) {
        pen.fill({card.left, y - 24, card.right, y - 23}, 0x1d3858);
        pen.text(label, {card.left, y}, label_style);
        pen.text(figure, {card.right, y}, {.size = 22, .colour = palette::pale}, Align::right);
        y += 48;
    }
}

// The powers that last: one below another if there is room, and otherwise side by side.
void draw_powers(const Pen& pen, const Rect& area, const Hero* hero) {
    const Card card(pen, area, "POWER-UPS", palette::green);
    std::vector<const PowerUpKind*> kinds(power_up_kinds().begin(), power_up_kinds().end());
    std::erase_if(kinds, [](const PowerUpKind* kind) { return kind->duration == 0; });

    const bool tall = area.height() > 150;
    const auto count = static_cast<float>(kinds.size());
    const Size slot = tall ? Size{card.width(), (area.bottom - card.header - 22) / count}
                           : Size{card.width() / count, 52};
    Vec2 at{card.left, card.header + 12 + slot.height / 2};

    for (const PowerUpKind* kind : kinds) {
        const Ticks remaining = hero != nullptr ? hero->powers().remaining(*kind) : 0;
        const Pen row = pen.moved(at).faded(remaining > 0 ? 1 : 0.35F);
        row.glow({0x20d070, {72, 72}, {19, 0}, remaining > 0 ? 0.4F : 0});
        row.sprite({kind->asset, {40, 40}, {19, 0}});
        draw_meter(row, {46, 7, slot.width - 4, 15},
                   !tall         ? 4
                   : card.wide() ? 16
                                 : 10,
                   fraction_of(remaining, kind->duration), palette::green);
        if (tall) {
            row.text(kind->title, {48, -9}, {.size = card.wide() ? 18.0F : 15.0F});
        }
        if (remaining > 0 && (card.wide() || !tall)) {
            row.text(fmt::format("{:.0f} s", std::ceil(in_seconds(remaining))),
                     {slot.width - 4, -9}, {.size = tall ? 18.0F : 14.0F, .colour = palette::green},
                     Align::right);
        }
        at = at + (tall ? Vec2{0, slot.height} : Vec2{slot.width, 0});
    }
}

}  // namespace

void draw_stage_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best) {
    const Tally& tally = *world.first<Tally>();
    const Hero* hero = world.first<Hero>();
    const Boss* boss = boss_in(world);

    // Beside the field each card has its own height. Above it they are all alike.
    const auto place = [&layout](std::size_t index, bool on_left, float top, float bottom) {
        const auto column = on_left ? layout.left_column() : layout.right_column();
        return column ? Rect{column->left, top, column->right, bottom} : layout.card(index, 8);
    };

    draw_score(pen, place(0, true, 86, 216), world.score(), best);
    draw_chain(pen, place(1, true, 230, 348), tally);
    draw_stock(pen, place(2, true, 362, 460), "LIVES", "hero", world.lives());
    draw_stock(pen, place(3, true, 474, 572), "BOMBS", "hud-bomb",
               hero != nullptr ? hero->weapon().bombs : 0);
    draw_weapon(pen, place(4, true, 586, 692), hero);

    if (boss != nullptr) {
        draw_boss(pen, place(5, false, 28, 280), world, *boss);
    } else if (layout.hud_beside()) {
        draw_figures(pen, place(5, false, 28, 280), world, tally.figures);
    }
    if (boss == nullptr || layout.hud_beside()) {
        draw_stage(pen, place(5, false, 294, 416), world, *world.first<Director>());
    }

    Rect powers = place(6, false, 430, 644);
    powers.right = place(7, false, 430, 644).right;
    draw_powers(pen, powers, hero);
}

}  // namespace starsweep
