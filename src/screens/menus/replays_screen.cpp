#include "starsweep/screens/menus/replays_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"
#include "starsweep/screens/widgets/score_list.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect replays_panel{60, 96, 900, 616};
constexpr std::size_t rows_per_page = 10;

// From the left of a row.
constexpr float date_column = 30;
constexpr float game_column = 200;
constexpr float score_column = 520;
constexpr float ending_column = 566;
constexpr float length_column = 712;

// "2027-01-02-101500-9f3c" as "2027-01-02 10:15". Any other name is the player's own.
std::string when(const std::string& id) {
    return named_by_the_game(id)
               ? fmt::format("{} {}:{}", id.substr(0, 10), id.substr(11, 2), id.substr(13, 2))
               : id;
}

std::string_view ending(const Replay& replay) {
    constexpr std::array endings{"Quit", "Won", "Lost"};
    return replay.practice ? "Practice"
                           : endings.at(static_cast<std::size_t>(replay.result.outcome));
}

}  // namespace

std::vector<Widget> ReplaysScreen::widgets() {
    std::vector<Widget> all;
    Column rows{Rect::at({replays_panel.left + 16, replays_panel.top + 44},
                         {replays_panel.width() - 116, 36})};
    for (const Row& row : rows_) {
        const Rect area = rows.next();
        const bool marked = shelved_[row.index].marked;
        all.push_back(row_widget(area, row));
        all.push_back(
            cell(
                {area.right + 8, area.top + 2, area.right + 84, area.bottom - 2},
                marked ? "KEPT" : "KEEP", [this, index = row.index] { toggle_mark(index); }, marked)
                .with_help("The latest 50 stay, with all that are kept or hold a high score."));
    }

    Column footer{Rect::at({replays_panel.left + 16, replays_panel.bottom - 88},
                           {replays_panel.width() - 32, 37})};
    add_page_choice(all, footer.next(), shelved_.size(), rows_per_page, page_,
                    [this](std::size_t page) {
                        turn_to(page);
                        focus(2 * rows_.size());
                    });
    all.push_back(back_button(footer.next()));
    return all;
}

Widget ReplaysScreen::row_widget(const Rect& area, const Row& row) {
    const auto draw = [area, &row, date = when(shelved_[row.index].id)](const Pen& page,
                                                                        bool focused) {
        const Pen pen = page.moved({area.left, area.centre().y});
        const TextStyle style = body_style.in(focused ? palette::white : palette::pale);
        pen.text(cut_to_fit(pen, date, style, game_column - date_column - 8), {date_column, 0},
                 style);
        if (!row.header) {
            pen.text("Cannot be read", {game_column, 0}, style.in(palette::red));
            return;
        }

        const Result& result = row.header->result;
        const std::string score = with_commas(result.score);
        pen.text(cut_to_fit(pen, describe(row.header->options), style, 210), {game_column, 0},
                 style);
        pen.text(score, {score_column, 0}, shrunk_to_fit(pen, score, {.size = 18}, 104),
                 Align::right);
        if (row.holds_score) {
            draw_diamond(pen, {score_column + 16, 0}, 14, palette::amber, true);
        }
        pen.text(ending(*row.header), {ending_column, 0}, style);
        pen.text(clock_time(result.ticks), {length_column, 0}, style, Align::right);
    };

    return {.area = area,
            .label = shelved_[row.index].id,
            .draw = draw,
            .help = row.holds_score ? "This game holds a high score." : "",
            .activate = [this, index = row.index] { watch(index); }};
}

void ReplaysScreen::on_wheel(int steps) {
    if (steps != 0) {
        turn_to(steps < 0 ? page_ + 1 : std::max<std::size_t>(page_, 1) - 1);
    }
}

void ReplaysScreen::on_shown() {
    MenuScreen::on_shown();
    shelved_ = context.profile.replays->list();
    turn_to(page_);
}

void ReplaysScreen::draw_page(const Pen& page) const {
    draw_heading(page, replays_panel);
    if (shelved_.empty()) {
        page.text("Every game that you play will be here.", replays_panel.centre(), body_style,
                  Align::centre);
        return;
    }

    const Pen pen = page.moved({replays_panel.left + 16, replays_panel.top + 26});
    pen.text("PLAYED", {date_column, 0}, label_style);
    pen.text("GAME", {game_column, 0}, label_style);
    pen.text("SCORE", {score_column, 0}, label_style, Align::right);
    pen.text("END", {ending_column, 0}, label_style);
    pen.text("TIME", {length_column, 0}, label_style, Align::right);
}

void ReplaysScreen::turn_to(std::size_t page) {
    page_ = std::min(page, page_count(shelved_.size(), rows_per_page) - 1);
    const std::set<std::string> scoring = context.profile.scoring_games();
    const std::size_t end = std::min((page_ + 1) * rows_per_page, shelved_.size());

    rows_.clear();
    for (std::size_t index = page_ * rows_per_page; index < end; ++index) {
        rows_.push_back({index, std::nullopt, scoring.contains(shelved_[index].id)});

        // The row says that it cannot be read; choosing it says why.
        Problems unseen;
        noting(unseen,
               [&] { rows_.back().header = context.profile.replays->peek(shelved_[index]); });
    }
}

void ReplaysScreen::watch(std::size_t index) {
    try {
        context.open<ViewerScreen>(
            context.profile.replays->load(shelved_[index], context.profile.modes));
    } catch (const FileError& error) {
        context.play("menu-denied");
        context.notices.warn(error.what());
    }
}

void ReplaysScreen::toggle_mark(std::size_t index) {
    try {
        shelved_[index] = context.profile.replays->mark(shelved_[index], !shelved_[index].marked);
    } catch (const FileError& error) {
        context.notices.warn(error.what());
    }
}

}  // namespace starsweep
