#include "starsweep/view/hud/debriefing_view.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "starsweep/core/utf8.hpp"
#include "starsweep/game/modes/campaign/debriefing.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr TextStyle story_style{.size = 21, .colour = palette::white, .bold = false};
constexpr float story_width = 430;
constexpr float line_pitch = 28;
constexpr float paragraph_gap = 14;

void draw_results(const Pen& pen, const ScoreChain& score_chain, float age) {
    const RunStats& stats = score_chain.stats;
    draw_panel(pen, {-200, 0, 200, 452}, palette::amber);
    pen.glow({palette::amber, {380, 90}, {0, 48}, 0.25F});
    pen.text("STAGE CLEAR", {0, 48}, {.size = 40, .spacing = 5}, Align::centre);

    const std::array<std::pair<const char*, std::string>, 5> rows{{
        {"SHOT DOWN", fmt::format("{} of {}", stats.kills, stats.enemies)},
        {"BEST CHAIN", fmt::format("{}", stats.best_chain)},
        {"GRAZES", fmt::format("{}", stats.grazes)},
        {"SHIPS LOST", fmt::format("{}", stats.deaths)},
        {"BONUS", fmt::format("+{}", with_commas(score_chain.bonus))},
    }};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto place = static_cast<float>(index);
        const Pen row =
            pen.moved({0, 112 + 46 * place}).faded(ramp(age - 0.3F * place, 0.3F, 0.5F));
        row.fill({-170, -23, 170, -22}, palette::border);
        row.text(rows[index].first, {-170, 0},
                 {.size = 17, .colour = palette::label, .spacing = 2});
        row.text(rows[index].second, {170, 0},
                 {.size = 26, .colour = index + 1 == rows.size() ? palette::amber : palette::white},
                 Align::right);
    }

    const Pen verdict = pen.faded(ramp(age, 2.1F, 2.3F));
    verdict.fill({-170, 319, 170, 320}, palette::border);
    verdict.text("RANK", {-170, 384}, {.size = 26, .colour = palette::label, .spacing = 4});
    draw_rank(verdict, {120, 384}, rank_of(stats, score_chain.content().scoring.marks));
}

void draw_story(const Pen& pen, const Debriefing& debriefing, Ticks now) {
    std::vector<std::pair<std::string, float>> lines;
    float y = 72;
    for (const std::string& paragraph : debriefing.story()) {
        for (std::string& line : wrapped(pen, paragraph, story_style, story_width)) {
            lines.emplace_back(std::move(line), std::exchange(y, y + line_pitch));
        }
        y += paragraph_gap;
    }

    constexpr float left = -story_width / 2;
    draw_panel(pen, {left - 26, 0, 26 - left, y - 6}, palette::cyan);
    pen.text("FLEET COMMAND", {left, 30}, label_style.in(palette::cyan));

    // Each line is drawn whole and uncovered by degrees, so that it is only one picture.
    std::size_t typed = 0;
    for (const auto& [line, height] : lines) {
        typed += letters_of(line).size();
    }
    typed = static_cast<std::size_t>(static_cast<float>(typed) * debriefing.typed(now));

    for (const auto& [line, height] : lines) {
        const std::size_t letters = letters_of(line).size();
        const float shown = fraction_of(static_cast<Ticks>(std::min(typed, letters)),
                                        static_cast<Ticks>(std::max<std::size_t>(letters, 1)));
        const float right = left + pen.text_width(line, story_style) * shown;

        pen.clipped({left, height - line_pitch, right + 1, height + line_pitch})
            .text(line, {left, height}, story_style);
        if (typed > 0 && typed < letters) {
            pen.fill({right, height - 10, right + 9, height + 10}, palette::cyan);
        }
        typed -= std::min(typed, letters);
    }
}

}  // namespace

void draw_debriefing(const Pen& hud, const Layout& layout, const World& world,
                     const Moment& moment) {
    const Debriefing* debriefing = world.first<Debriefing>();
    if (debriefing == nullptr || world.over()) {
        return;
    }

    const auto between_ticks = [&](Ticks from, Ticks to) {
        return hud.moved({layout.hud_field().centre().x, 110})
            .faded(ramp(moment.since(from, world), 0, 0.3F) *
                   ramp(moment.since(to, world), 0, -0.3F));
    };
    if (world.tick() < debriefing->story_began()) {
        draw_results(between_ticks(debriefing->began(), debriefing->story_began()),
                     *world.first<ScoreChain>(), moment.since(debriefing->began(), world));
    } else if (!debriefing->story().empty()) {
        draw_story(between_ticks(debriefing->story_began(), debriefing->ends()).moved({0, 50}),
                   *debriefing, world.tick());
    }
}

Colour colour_of(Rank rank) {
    constexpr std::array colours{palette::label, palette::pale, palette::green, palette::cyan,
                                 palette::amber};
    return colours.at(static_cast<std::size_t>(rank));
}

void draw_rank(const Pen& pen, Vec2 centre, Rank rank) {
    pen.glow({colour_of(rank), {170, 170}, centre, 0.45F});
    draw_diamond(pen, centre, 104, colour_of(rank), true);
    draw_diamond(pen, centre, 94, palette::panel, true);
    pen.text(name_of(rank), centre, {.size = 50, .colour = colour_of(rank)}, Align::centre);
}

}  // namespace starsweep
