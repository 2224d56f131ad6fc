#include "starsweep/screens/menus/replays_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"
#include "starsweep/screens/widgets/score_list.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect replays_panel{60, 96, 900, 616};
constexpr std::size_t rows_per_page = 10;

constexpr float cell_pitch = 84;

// Where each fact goes, from the left of a row's middle. A high row has two lines.
struct Places {
    Vec2 date;
    Vec2 game;
    Vec2 score;
    Vec2 ending;
    Vec2 length;
    float date_room;
    float game_room;
};

Places places_in(Size row) {
    if (row.height > 48) {
        const float right = row.width - 8;
        return {{24, 13}, {24, -11}, {right - 20, -11}, {190, 13}, {right, 13}, 160, right - 150};
    }
    const float right = row.width - 12;
    return {{30, 0}, {200, 0}, {right - 168, 0}, {right - 130, 0}, {right, 0}, 162, right - 474};
}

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
    const Rect panel = fitted_panel(replays_panel);
    std::vector<Widget> all;
    WebPage* web = context.host.web_page();
    Column rows{first_row()};
    for (const Row& row : rows_) {
        const Rect area = rows.next();
        const bool marked = shelved_[row.index].marked;
        const Rect beside{area.right + 8, area.top + 2, area.right + cell_pitch, area.bottom - 2};
        all.push_back(row_widget(area, row));
        all.push_back(
            cell(
                beside, marked ? "KEPT" : "KEEP", [this, index = row.index] { toggle_mark(index); },
                marked)
                .with_help("The latest 50 stay, with all that are kept or hold a high score."));
        if (web != nullptr) {
            all.push_back(
                cell(Rect::at(beside.top_left() + Vec2{cell_pitch, 0}, beside.size()), "SAVE",
                     [this, web, index = row.index] { give(*web, index); })
                    .with_help(
                        "Downloads the replay. It plays in any browser, and on the desktop."));
        }
    }

    Column footer{Rect::at({panel.left + 16, panel.bottom - 14 - 2 * row_height(37)},
                           {panel.width() - 32, row_height(37)})};
    add_page_choice(all, footer.next(), shelved_.size(), rows_per_page, page_,
                    [this, across = web != nullptr ? 3U : 2U](std::size_t page) {
                        turn_to(page);
                        focus(across * rows_.size());
                    });
    all.push_back(back_button(footer.next()));
    if (web != nullptr) {
        all.push_back(
            cell(Rect::at({panel.right - 190, panel.top - 66}, {190, 48}), "OPEN A FILE", [web] {
                web->ask_for_files();
            }).with_help("Watches a replay from elsewhere. You can also drop one on the game."));
    }
    return all;
}

Rect ReplaysScreen::first_row() const {
    const Rect panel = fitted_panel(replays_panel);
    const float cells = context.host.web_page() != nullptr ? 2 : 1;
    return Rect::at({panel.left + 16, panel.top + (context.upright() ? 18.0F : 44.0F)},
                    {panel.width() - 32 - cells * cell_pitch, row_height(36)});
}

Widget ReplaysScreen::row_widget(const Rect& area, const Row& row) {
    const auto draw = [area, &row, date = when(shelved_[row.index].id)](const Pen& page,
                                                                        bool focused) {
        const Pen pen = page.moved({area.left, area.centre().y});
        const TextStyle style = body_style.in(focused ? palette::white : palette::pale);
        const Places at = places_in(area.size());
        pen.text(cut_to_fit(pen, date, style, at.date_room), at.date, style);
        if (!row.header) {
            pen.text("Cannot be read", at.game, style.in(palette::red));
            return;
        }

        const Result& result = row.header->result;
        const std::string score = with_commas(result.score);
        const std::string game = describe(row.header->options);
        pen.text(game, at.game, shrunk_to_fit(pen, game, style, at.game_room));
        pen.text(score, at.score, shrunk_to_fit(pen, score, {.size = 18}, 98), Align::right);
        if (row.holds_score) {
            draw_diamond(pen, at.score + Vec2{16, 0}, 14, palette::amber, true);
        }
        pen.text(ending(*row.header), at.ending, style);
        pen.text(clock_time(result.ticks), at.length, style, Align::right);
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
    const Rect panel = fitted_panel(replays_panel);
    draw_heading(page, panel);
    if (shelved_.empty()) {
        page.text("Every game that you play will be here.", panel.centre(), body_style,
                  Align::centre);
        return;
    }

    const Pen pen = page.moved({panel.left + 16, panel.top + 26}).faded(context.upright() ? 0 : 1);
    const Places at = places_in(first_row().size());
    pen.text("PLAYED", at.date, label_style);
    pen.text("GAME", at.game, label_style);
    pen.text("SCORE", at.score, label_style, Align::right);
    pen.text("END", at.ending, label_style);
    pen.text("TIME", at.length, label_style, Align::right);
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

void ReplaysScreen::give(WebPage& web, std::size_t index) {
    try {
        const ShelvedReplay& replay = shelved_[index];
        web.give_file(replay.id + ".replay",
                      context.profile.storage->read(replay.path, replay_size_limit));
    } catch (const FileError& error) {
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
