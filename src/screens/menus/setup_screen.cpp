#include "starsweep/screens/menus/setup_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/menus/help_screen.hpp"
#include "starsweep/screens/menus/resume_screen.hpp"
#include "starsweep/screens/menus/stage_check_screen.hpp"
#include "starsweep/screens/play/catch_up_screen.hpp"
#include "starsweep/screens/widgets/game_choices.hpp"
#include "starsweep/screens/widgets/hangar.hpp"
#include "starsweep/screens/widgets/score_list.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect setup_panel{60, 100, 900, 616};

}  // namespace

SetupScreen::SetupScreen(Context& shared, const Mode& mode)
    : MenuScreen(shared),
      game_(shared.choices_for(mode)),
      own_stages_(shared),
      left_run_(latest_left_run(shared.profile, mode)) {
    context.profile.progress.reload();
}

std::vector<Widget> SetupScreen::widgets() {
    const Rect panel = fitted_panel(setup_panel);
    Column rows{Rect::at({panel.left + 16, panel.top + 74}, {510, row_height(44)}), 4};
    std::vector<Widget> all;

    if (left_run_) {
        all.push_back(button(rows.next(), "RESUME WHERE YOU LEFT",
                             [this] { take_up(context, left_run_->notes.id); })
                          .with_help(fmt::format("{}. {}.", describe(left_run_->replay.options),
                                                 describe_standing(left_run_->replay))));
    }
    if (offers_saved_run()) {
        all.push_back(saved_run_button(rows.next()));
    }
    all.push_back(button(rows.next(), "START", [this] { start(); }));

    if (game_.mode->offers(Choice::daily)) {
        all.push_back(
            choice(rows.next(), "Waves", {"Random", "Daily"}, game_.daily ? 1 : 0,
                   [this](std::size_t index) {
                       game_.daily = index == 1;
                       game_.seed = daily_seed(context.host.timestamp());
                   })
                .with_help("Daily takes today's date as its seed, and has its own scores."));
    }
    add_game_choices(game_, rows, all);
    if (game_.mode->offers(Choice::stage) && own_stages_.count() > 0) {
        all.push_back(stage_choice(rows.next()));
    }
    all.push_back(back_button(rows.next()));
    return all;
}

// It is there at every difficulty, so that the rows below keep their places as the choices change.
bool SetupScreen::offers_saved_run() const {
    return game_.mode->offers(Choice::stage) && !context.profile.progress.get().runs.empty();
}

Widget SetupScreen::saved_run_button(const Rect& area) {
    const std::vector<SavedRun> runs = saved_runs();
    if (runs.empty()) {
        return button(area, "NO RUN TO RESUME", [this] { context.play("menu-denied"); })
            .with_help("None is saved for this difficulty and number of players.");
    }

    const std::size_t shown = run_ % runs.size();
    const Start& start = runs[shown].start;
    return one_of(button(area, fmt::format("RESUME AT STAGE {}", start.place.stage),
                         [this, run = runs[shown]] { resume(run); }),
                  shown, runs.size(), [this](std::size_t index) { run_ = index; })
        .with_help(
            fmt::format("With the ships that you had, and {} points.", with_commas(start.score)));
}

// The game that the button in focus would begin.
GameOptions SetupScreen::in_focus() const {
    if (left_run_ && focus_index() == 0) {
        return left_run_->replay.options;
    }

    GameOptions game = game_;
    if (const auto runs = saved_runs(); !runs.empty() && focus_index() == (left_run_ ? 1 : 0)) {
        game.ships = runs[run_ % runs.size()].ships;
    }
    return game;
}

Widget SetupScreen::stage_choice(const Rect& area) {
    std::vector<std::string> titles(own_stages_.count() + 1);
    titles[stage_] = stage_ == 0 ? "The campaign" : own_stages_.title(stage_ - 1);
    return choice(area, "Stage", titles, stage_, [this](std::size_t index) { stage_ = index; })
        .with_help("The others are from the stages folder among your data. They keep no scores.");
}

std::vector<SavedRun> SetupScreen::saved_runs() const {
    return game_.mode->offers(Choice::stage) && stage_ == 0
               ? context.profile.progress.get().runs_at(game_.difficulty, game_.players)
               : std::vector<SavedRun>{};
}

void SetupScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(setup_panel);
    draw_heading(pen, panel);
    pen.text(game_.mode->summary, {panel.left + 28, panel.top + 38},
             shrunk_to_fit(pen, game_.mode->summary, body_style, panel.width() - 48));

    constexpr float hangar_height = 146;
    constexpr float tips_scale = 0.84F;
    constexpr Rect tips{0, 0, 590, 332};
    Rect side = draw_side(pen, panel,
                          {panel.right - 296, panel.top + 74, panel.right - 24, panel.bottom - 16});
    if (game_.mode->offers(Choice::ship)) {
        draw_hangar(pen.faded(side.height() < hangar_height ? 0 : 1), side, context, in_focus());
        side.top += hangar_height;
    } else if (!game_.pure) {
        const float top = context.upright() ? side.top : panel.top + 232;
        draw_tips(pen.moved({panel.left + 22, top}).scaled(tips_scale), tips, game_.mode->tips);
        side.top += context.upright() ? tips.height() * tips_scale : 0;
    }
    draw_score_list(pen.faded(stage_ > 0 ? 0.4F : 1), side,
                    context.profile.scores.get().in(table_for(in_focus())));
}

void SetupScreen::start() {
    if (stage_ > 0) {
        context.open<StageCheckScreen>(
            own_stages_.file(stage_ - 1), game_,
            [this](const GameOptions& game) { start_game(context, game, false); });
        return;
    }

    GameOptions game = game_;
    if (game.mode->offers(Choice::ship)) {
        game.stages = load_campaign(context.host.assets(), game.difficulty);
    }
    start_game(context, game, false);
}

void SetupScreen::resume(SavedRun run) {
    // A version 1 file gave a continue no number, and left a run's speed to its score.
    if (run.start.run == 0) {
        run.start.run = run_numbered(context.host.fresh_seed());
        context.profile.progress.change([run](Progress& progress) { progress.save(run); });
    }
    const std::vector<Score>& scores = context.profile.scores.get().all();
    const auto score = std::ranges::find(scores, run.start.run, &Score::run);
    const int speed = run.speed.value_or(score == scores.end() ? 100 : score->speed);

    GameOptions game = game_;
    game.ships = run.ships;
    game.stages = load_campaign(context.host.assets(), game.difficulty);

    start_game(context, starting_at(game, run.start), false, speed);
}

}  // namespace starsweep
