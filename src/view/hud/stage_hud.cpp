#include <algorithm>

#include <fmt/format.h>

#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/view/hud/boss_card.hpp"
#include "starsweep/view/hud/hud.hpp"
#include "starsweep/view/hud/hud_card.hpp"
#include "starsweep/view/hud/player_cards.hpp"

namespace starsweep {
namespace {

constexpr int timeline_steps = 6;

void draw_chain(const Pen& pen, const Rect& area, const ScoreChain& score_chain) {
    const Card card(pen, area, "CHAIN", palette::amber);
    const float taken =
        pen.text(fmt::format("{}", score_chain.chain()), {card.left, card.middle}, figure_style);
    if (card.wide()) {
        pen.text(score_chain.chain() == 1 ? "KILL" : "KILLS",
                 {card.left + taken + 10, card.middle + 6}, label_style);
    }

    const bool multiplying = score_chain.multiplier() > 1;
    const Vec2 at{card.right, card.wide() ? card.middle - 10 : card.middle};
    pen.glow({0xff8c1a, {120, 96}, at - Vec2{32, 0}, multiplying ? 0.4F : 0});
    pen.text(fmt::format("×{}", score_chain.multiplier()), at,
             {.size = card.wide() ? 60.0F : 30.0F,
              .colour = multiplying ? palette::amber : palette::border},
             Align::right);
    card.meter(fraction_of(score_chain.chain_time_left(), score_chain.content().scoring.chain_time),
               palette::amber);
}

void draw_stage(const Pen& pen, const Rect& area, const World& world, const Director& director) {
    const Card card(pen, area, fmt::format("{} {}", world.stage().unit, world.stage().number),
                    palette::cyan);
    card.headline(capitals(world.stage().name), 22);
    draw_steps(card,
               director.cleared() ? timeline_steps
                                  : static_cast<int>(director.progress() * (timeline_steps - 1)),
               timeline_steps);
}

void draw_figures(const Pen& pen, const Rect& area, const World& world, const RunStats& figures) {
    const Card card(pen, area, fmt::format("THIS {}", world.stage().unit), palette::cyan);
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

}  // namespace

void draw_stage_hud(const Pen& pen, const Layout& layout, const World& world, std::int64_t best) {
    const ScoreChain& score_chain = *world.first<ScoreChain>();
    const Boss* boss = boss_in(world);
    const bool two = world.players() > 1;

    // Beside the field each card has its own height. Above it they are all alike.
    const auto place = [&layout](std::size_t index, bool on_left, float top, float bottom) {
        const auto column = on_left ? layout.left_column() : layout.right_column();
        return column ? Rect{column->left, top, column->right, bottom} : layout.card(index, 8);
    };
    const auto joined = [](Rect first, const Rect& second) {
        first.right = second.right;
        return first;
    };

    draw_score(pen, place(0, true, 86, 216), world.score(), best);
    draw_chain(pen, place(1, true, 230, 348), score_chain);
    if (boss != nullptr) {
        draw_boss_card(pen, place(5, false, 28, 280), world, *boss);
    } else if (layout.hud_beside()) {
        draw_figures(pen, place(5, false, 28, 280), world, score_chain.stats);
    }
    if (boss == nullptr || two || layout.hud_beside()) {
        draw_stage(pen, place(two ? 4 : 5, false, 294, 416), world, *world.first<Director>());
    }

    const Rect last = joined(place(6, false, 430, 692), place(7, false, 430, 692));
    if (two) {
        draw_player_card(pen, joined(place(2, true, 430, 692), place(3, true, 430, 692)), world, 0);
        draw_player_card(pen, last, world, 1);
        return;
    }
    draw_lives_card(pen, place(2, true, 362, 460), world);
    draw_bombs_card(pen, place(3, true, 474, 572), world);
    draw_weapon_card(pen, place(4, true, 586, 692), world);
    draw_powers_card(pen, last, world);
}

}  // namespace starsweep
