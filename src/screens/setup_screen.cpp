#include "starsweep/screens/setup_screen.hpp"

#include <algorithm>

#include "starsweep/files/stage_file.hpp"
#include "starsweep/screens/play_screen.hpp"
#include "starsweep/screens/score_list.hpp"
#include "starsweep/view/shapes.hpp"
#include "starsweep/view/text.hpp"

namespace starsweep {
namespace {

constexpr Rect panel{60, 120, 900, 600};

constexpr std::array<const char*, 4> difficulty_help{
    "Fewer, slower bullets, and time to think.",
    "For anyone, even if this is your first shooter.",
    "Wider, denser and faster patterns, and more enemies that shoot.",
    "For those who find Hard roomy.",
};

}  // namespace

SetupScreen::SetupScreen(Context& shared, const Mode& mode, bool practice)
    : MenuScreen(shared), options_{.mode = &mode}, practice_(practice) {
    if (context.profile.folder) {
        own_stages_ = stage_files_in(*context.profile.folder / "stages");
    }
}

std::string SetupScreen::name() const {
    return practice_ ? "Practice" : std::string(options_.mode->title);
}

std::vector<Widget> SetupScreen::widgets() {
    Column rows{Rect::at({panel.left + 16, panel.top + 84}, {510, 46}), 6};
    std::vector<Widget> all{button(rows.next(), "START", [this] { start(); })};

    if (practice_) {
        all.front().help = "Practice has rewind and the inspector, and keeps no scores.";
        all.push_back(mode_choice(rows.next()));
    }
    if (options_.mode->has_pure) {
        all.push_back(choice(rows.next(), "Rules", {"Full game", "Pure"}, options_.pure ? 1 : 0,
                             [this](std::size_t index) { options_.pure = index == 1; })
                          .with_help("Pure is the lesson's own game, with nothing added."));
    }
    if (options_.mode->has_difficulty) {
        const auto level = static_cast<std::size_t>(options_.difficulty);
        all.push_back(
            choice(rows.next(), "Difficulty", {"Easy", "Normal", "Hard", "Expert"}, level,
                   [this](std::size_t index) { options_.difficulty = all_difficulties.at(index); })
                .with_help(difficulty_help.at(level)));
    }
    if (options_.mode->has_stages && !own_stages_.empty()) {
        all.push_back(stage_choice(rows.next()));
    }
    all.push_back(back_button(rows.next()));
    return all;
}

Widget SetupScreen::mode_choice(const Rect& area) {
    std::vector<std::string> titles;
    for (const Mode* mode : all_modes()) {
        titles.emplace_back(mode->title);
    }

    const auto current = std::ranges::find(all_modes(), options_.mode) - all_modes().begin();
    return choice(area, "Mode", titles, static_cast<std::size_t>(current),
                  [this](std::size_t index) {
                      options_ = {.mode = all_modes()[index]};
                      stage_ = 0;
                  });
}

Widget SetupScreen::stage_choice(const Rect& area) {
    // Only the one that is shown needs its name, however many there are.
    std::vector<std::string> titles(own_stages_.size() + 1, stage_title_);
    titles.front() = "The campaign";

    const auto choose = [this](std::size_t index) {
        stage_ = index;
        stage_title_ = index > 0 ? stage_title(own_stages_[index - 1]) : "";
    };
    return choice(area, "Stage", titles, stage_, choose)
        .with_help("The others are from the stages folder among your data. They keep no scores.");
}

void SetupScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, panel);
    pen.text(options_.mode->summary, {panel.left + 28, panel.top + 42}, body_style);

    const Rect table{panel.right - 296, panel.top + 84, panel.right - 24, panel.bottom - 20};
    pen.fill({table.left - 10, table.top, table.left - 9, table.bottom}, palette::border);
    draw_score_list(pen.faded(practice_ || stage_ > 0 ? 0.4F : 1), table,
                    context.profile.scores.get().in(table_for(options_)));
}

void SetupScreen::start() {
    GameOptions game = options_;
    game.seed = context.host.fresh_seed();
    game.chosen_stage = stage_ > 0;

    if (game.chosen_stage) {
        try {
            game.stages = {
                load_stage(own_stages_[stage_ - 1], game.difficulty, context.host.image_check())};
        } catch (const FileError& error) {
            const std::string faults = error.what();
            context.play("menu-denied");
            context.notices.warn(faults.substr(0, faults.find('\n')));
            return;
        }
    } else if (game.mode->has_stages) {
        game.stages = load_campaign(context.host.assets(), game.difficulty);
    }

    context.screens.go_home();
    context.open<PlayScreen>(Session(game, practice_), PlayOptions{});
}

}  // namespace starsweep
