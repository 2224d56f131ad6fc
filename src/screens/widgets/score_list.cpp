#include "starsweep/screens/widgets/score_list.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "starsweep/core/utf8.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr float wide_enough = 520;
constexpr float lowest_row = 24;
constexpr float highest_row = 48;
constexpr std::size_t date_length = 10;

// Where the name must end and the points end, and whether there are columns beyond them.
struct Columns {
    bool wide;
    float points;
    float stage;
    float date;
};

void draw_row(const Pen& pen, const Columns& columns, const Score& score, const TextStyle& style) {
    const std::string points = with_commas(score.points);
    const TextStyle figures = shrunk_to_fit(pen, points, style, columns.points / 2);
    float room = columns.points - pen.text(points, {columns.points, 0}, figures, Align::right) - 8;

    if (score.speed < 100) {
        const std::string mark =
            fmt::format("{}{}%", columns.wide ? "SLOWED TO " : "", score.speed);
        room -= pen.text(mark, {room, 0}, {.size = 14, .colour = palette::amber}, Align::right) + 8;
    }
    pen.text(cut_to_fit(pen, score.name, style, room - 38), {38, 0}, style);

    if (columns.wide) {
        pen.text(fmt::format("{}", score.stage), {columns.stage, 0}, body_style, Align::right);
        pen.text(first_letters(score.game, date_length), {columns.date, 0}, body_style,
                 Align::right);
    }
}

}  // namespace

void draw_score_list(const Pen& page, const Rect& area, std::span<const Score> scores,
                     std::string_view lit) {
    const bool wide = area.width() > wide_enough;
    const Columns columns{wide, area.width() - (wide ? 270 : 6), area.width() - 160,
                          area.width() - 6};

    // With too little room for all the ranks, it shows the first.
    const float lines = std::min(std::floor(area.height() / lowest_row), scores_per_table + 1.0F);
    if (lines < 2) {
        return;
    }
    const float pitch = std::min(area.height() / lines, highest_row);

    Pen pen = page.moved({area.left, area.top + pitch / 2});
    pen.text("PILOT", {38, 0}, label_style);
    pen.text("SCORE", {columns.points, 0}, label_style, Align::right);
    if (wide) {
        pen.text("REACHED", {columns.stage, 0}, label_style, Align::right);
        pen.text("DATE", {columns.date, 0}, label_style, Align::right);
    }

    for (std::size_t rank = 0; rank + 1 < static_cast<std::size_t>(lines); ++rank) {
        pen = pen.moved({0, pitch});
        const bool taken = rank < scores.size();
        const bool shining = taken && !lit.empty() && scores[rank].game == lit;
        const TextStyle style{.size = wide ? 20.0F : 18.0F,
                              .colour = shining ? palette::amber : palette::white};

        if (shining || rank % 2 == 0) {
            pen.faded(shining ? 0.16F : 0.45F)
                .fill({0, -pitch / 2, area.width(), pitch / 2},
                      shining ? palette::amber : palette::unlit);
        }
        pen.text(fmt::format("{}", rank + 1), {27, 0},
                 style.in(taken ? palette::cyan : palette::border), Align::right);
        if (taken) {
            draw_row(pen, columns, scores[rank], style);
        }
    }
}

std::string describe(const GameOptions& options) {
    std::string text(options.chosen_stage ? "One stage"
                     : options.daily      ? "Daily"
                                          : options.mode->title);
    if (options.daily) {
        text += fmt::format(" {:02}-{:02}", options.seed / 100 % 100, options.seed % 100);
    }
    if (options.pure) {
        text += ", pure";
    }
    if (options.mode->offers(Choice::difficulty)) {
        text += fmt::format(", {}", name_of(options.difficulty));
    }
    if (options.players > 1) {
        text += fmt::format(", {} players", options.players);
    }
    return text;
}

}  // namespace starsweep
