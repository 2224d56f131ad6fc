#include <fmt/format.h>

#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/hud/hud.hpp"
#include "starsweep/view/hud/player_cards.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

void draw_labelled_meter(const Pen& pen, const Rect& area, const std::string& label, float fraction,
                         Colour colour) {
    const float split = area.left + area.width() * 0.58F;
    const TextStyle style = label_style.in(palette::pale);
    pen.text(label, {area.left, area.centre().y},
             shrunk_to_fit(pen, label, style, split - area.left - 8));
    draw_meter(pen, {split, area.top, area.right, area.bottom}, 14, fraction, colour);
}

// The boss's health and time while there is one, and otherwise the way through the stage.
void draw_standing(const Pen& pen, const Rect& area, const World& world) {
    if (const Boss* boss = boss_in(world)) {
        const Ticks left = (boss->time_left() + ticks_per_second - 1) / ticks_per_second;
        const std::string_view title = boss->kind().title;
        return draw_labelled_meter(
            pen, area, fmt::format("{}  {} s", capitals(title.empty() ? "Boss" : title), left),
            boss->health_left(), palette::red);
    }

    const Director& director = *world.first<Director>();
    draw_labelled_meter(pen, area,
                        fmt::format("{}  {}", world.stage().number, capitals(world.stage().name)),
                        director.cleared() ? 1 : director.progress(), palette::cyan);
}

}  // namespace

void draw_slim_hud(const Pen& pen, const Rect& bar, const World& world) {
    const ScoreChain& chain = *world.first<ScoreChain>();
    const float left = bar.left + 14;
    const float split = bar.left + 318;
    const float upper = bar.top + 24;
    const float lower = bar.bottom - 15;
    draw_panel(pen, bar, boss_in(world) != nullptr ? palette::red : palette::cyan);

    const std::string score = with_commas(world.score());
    pen.text(score, {left, upper}, shrunk_to_fit(pen, score, {.size = 30}, 168));
    pen.text(fmt::format("×{}", chain.multiplier()), {split - 82, upper},
             {.size = 26, .colour = chain.multiplier() > 1 ? palette::amber : palette::border},
             Align::right);
    draw_meter(pen, {split - 74, upper - 5, split, upper + 5}, 8,
               fraction_of(chain.chain_time_left(), chain.content().scoring.chain_time),
               palette::amber);

    draw_standing(pen, {left, lower - 5, split, lower + 5}, world);
    draw_holdings(pen, {split + 16, bar.top + 8, bar.right - 14, bar.bottom - 4}, world);
}

}  // namespace starsweep
