#include "starsweep/screens/menus/resume_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/screens/play/catch_up_screen.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/widgets/hangar.hpp"
#include "starsweep/screens/widgets/score_list.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect resume_panel{60, 100, 900, 616};
constexpr std::size_t runs_per_page = 6;
constexpr const char* sure = "SURE?";

std::optional<NotedGame> peek_run(const Profile& profile, const std::string& id) {
    std::optional<NotedGame> run;
    Problems told_when_it_is_chosen;
    noting(told_when_it_is_chosen, [&] { run = profile.unfinished->peek(id); });
    return run;
}

}  // namespace

std::vector<Widget> ResumeScreen::widgets() {
    const Rect panel = fitted_panel(resume_panel);
    std::vector<Widget> all;
    Column rows{
        Rect::at({panel.left + 16, panel.top + 18}, {context.upright() ? 434.0F : 450.0F, 62}), 4};
    for (const Row& row : rows_) {
        const Rect area = rows.next();
        all.push_back(run_widget(area, row));
        all.push_back(end_widget(
            Rect::around({area.right + 42, area.centre().y}, {68, row_height(32)}), row.id));
    }

    Column footer{Rect::at({panel.left + 16, panel.bottom - 14 - 2 * row_height(40)},
                           {context.upright() ? 510.0F : 526.0F, row_height(40)})};
    add_page_choice(all, footer.next(), ids_.size(), runs_per_page, page_,
                    [this](std::size_t page) {
                        turn_to(page);
                        focus(2 * rows_.size());
                    });
    all.push_back(back_button(footer.next()));
    return all;
}

Widget ResumeScreen::run_widget(const Rect& area, const Row& row) {
    const auto draw = [area, &row](const Pen& page, bool focused) {
        const Pen pen = page.moved({area.left + 36, area.centre().y});
        if (!row.run) {
            pen.text("Cannot be read", {}, body_style.in(palette::red));
            return;
        }

        const Replay& replay = row.run->replay;
        const TextStyle heading{.size = 21, .colour = focused ? palette::white : palette::pale};
        pen.text(describe(replay.options), {0, -12}, heading);
        pen.text(describe_standing(replay), {0, 14},
                 body_style.in(focused ? palette::white : palette::label));
        pen.text(clock_time(replay.result.ticks), {area.width() - 52, 14}, body_style,
                 Align::right);
    };

    return {.area = area,
            .label = row.id,
            .draw = draw,
            .help = "Fly on from the moment at which you left.",
            .activate = [this, id = row.id] { take_up(context, id); }};
}

Widget ResumeScreen::end_widget(const Rect& area, const std::string& id) {
    const auto press = [this, id] {
        if (std::exchange(ending_, id) != id) {
            return;
        }
        try {
            context.profile.unfinished->forget(id);
        } catch (const FileError& error) {
            context.notices.warn(error.what());
        }
        on_shown();
    };

    const bool asking = ending_ == id;
    return cell(area, asking ? sure : "END", press, asking)
        .with_help("Takes the run off this list. Its score and its replay stay.");
}

void ResumeScreen::on_shown() {
    MenuScreen::on_shown();
    ending_.clear();
    ids_ = context.profile.left_runs();
    turn_to(page_);
}

void ResumeScreen::update(Duration elapsed) {
    MenuScreen::update(elapsed);
    if (focused().label != sure) {
        ending_.clear();
    }
}

void ResumeScreen::turn_to(std::size_t page) {
    page_ = std::min(page, page_count(ids_.size(), runs_per_page) - 1);

    rows_.clear();
    for (std::size_t index = page_ * runs_per_page;
         index < ids_.size() && rows_.size() < runs_per_page; ++index) {
        rows_.push_back({ids_[index], peek_run(context.profile, ids_[index])});
    }
}

void ResumeScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(resume_panel);
    draw_heading(pen, panel);
    if (rows_.empty()) {
        pen.text("A Campaign or Endless run that you leave will wait here.", panel.centre(),
                 body_style, Align::centre);
        return;
    }

    if (context.upright()) {
        return;
    }

    const Rect side = draw_side(
        pen, panel, {panel.right - 276, panel.top + 24, panel.right - 24, panel.bottom - 16});
    if (const auto& run = rows_[std::min(focus_index() / 2, rows_.size() - 1)].run) {
        draw_hangar(pen, side, context, run->replay.options);
        draw_score_list(pen, {side.left, side.top + 156, side.right, side.bottom},
                        context.profile.scores.get().in(table_for(run->replay.options)),
                        run->notes.id);
    }
}

std::string describe_standing(const Replay& run) {
    return fmt::format("{} {}, with {} points",
                       run.options.mode->offers(Choice::stage) ? "Stage" : "Sector",
                       run.result.stage, with_commas(run.result.score));
}

std::optional<NotedGame> latest_left_run(const Profile& profile, const Mode& mode) {
    for (const std::string& id :
         mode.offers(Choice::ship) ? profile.left_runs() : std::vector<std::string>()) {
        if (auto run = peek_run(profile, id); run && run->replay.options.mode == &mode) {
            run->notes.id = id;
            return run;
        }
    }
    return std::nullopt;
}

void recover_games(Context& context) {
    for (const auto& [notes, replay] : context.profile.recover_games()) {
        const bool waiting = notes.resumable && replay.result.outcome == Outcome::running;
        context.notices.report(fmt::format(
            "Your game of {} was cut off at {}, with {} points. {}", replay.options.mode->title,
            clock_time(replay.result.ticks), with_commas(replay.result.score),
            waiting ? "Resume takes it up there." : "It has been kept."));
    }
}

}  // namespace starsweep
