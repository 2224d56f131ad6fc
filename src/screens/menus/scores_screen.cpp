#include "starsweep/screens/menus/scores_screen.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "starsweep/game/kinds.hpp"
#include "starsweep/screens/widgets/score_list.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect scores_panel{60, 100, 900, 640};

// One set of options for each table that a mode can have.
void add_tables(const Mode& mode, std::vector<GameOptions>& tables) {
    for (const bool pure : {false, true}) {
        for (std::size_t players = 1; players <= mode.most_players; ++players) {
            for (const Difficulty difficulty : all_difficulties) {
                if ((mode.offers(Choice::pure) || !pure) &&
                    (mode.offers(Choice::difficulty) || difficulty == Difficulty::normal)) {
                    tables.push_back({.mode = &mode,
                                      .pure = pure,
                                      .difficulty = difficulty,
                                      .players = players});
                }
            }
        }
    }
}

// One for each Daily that has a score, the latest first.
void add_dailies(const Scores& scores, std::vector<GameOptions>& tables) {
    std::set<std::tuple<std::int64_t, Difficulty, std::size_t>, std::greater<>> played;
    for (const Score& score : scores.all()) {
        if (score.table.daily != 0) {
            played.emplace(score.table.daily, score.table.difficulty, score.table.players);
        }
    }
    for (const auto& [date, difficulty, players] : played) {
        tables.push_back({.mode = &kind_named("endless", all_modes()),
                          .seed = static_cast<std::uint64_t>(date),
                          .difficulty = difficulty,
                          .players = players,
                          .daily = true});
    }
}

}  // namespace

ScoresScreen::ScoresScreen(Context& shared) : MenuScreen(shared) {
    context.profile.scores.reload();
    for (const Mode* mode : all_modes()) {
        add_tables(*mode, tables_);
    }

    // Nobody wants to leaf through empty tables.
    std::erase_if(tables_, [this](const GameOptions& options) {
        return context.profile.scores.get().in(table_for(options)).empty();
    });
    add_dailies(context.profile.scores.get(), tables_);
    if (tables_.empty()) {
        tables_.push_back({.mode = &kind_named("campaign", all_modes())});
    }
}

std::vector<Widget> ScoresScreen::widgets() {
    const Rect panel = fitted_panel(scores_panel);
    std::vector<std::string> numbers(tables_.size());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = fmt::format("{} of {}", index + 1, numbers.size());
    }

    // Upright, a row is too short for both the table's name and its number.
    const Size row{panel.width() - 32, row_height(42)};
    return {choice(Rect::at({panel.left + 16, panel.top + 16}, row),
                   context.upright() ? "Table" : describe(tables_[shown_]), numbers, shown_,
                   [this](std::size_t index) { shown_ = index; }),
            back_button(Rect::at({panel.left + 16, panel.bottom - 14 - row.height}, row))};
}

void ScoresScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(scores_panel);
    draw_heading(pen, panel);
    Rect list{panel.left + 32, panel.top + 66, panel.right - 32, panel.bottom - 68};
    if (context.upright()) {
        pen.text(capitals(describe(tables_[shown_])), {list.centre().x, list.top + 32},
                 {.size = 22, .colour = palette::cyan, .spacing = 2}, Align::centre);
        list = {list.left, list.top + 56, list.right, list.bottom - 12};
    }
    draw_score_list(pen, list, context.profile.scores.get().in(table_for(tables_[shown_])));
}

}  // namespace starsweep
