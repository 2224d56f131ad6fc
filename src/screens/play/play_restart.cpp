// How one game gives way to the next: playing again, continuing, and reloading a stage.
#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/play/play_screen.hpp"

namespace starsweep {
namespace {

constexpr double poll_seconds = 0.2;

bool is_whole_campaign(const GameOptions& game) {
    return game.mode->offers(Choice::stage) && !game.chosen_stage;
}

// From a cleared stage it goes back a little, so that what has been added at the end is seen.
Ticks moment_to_resume(const World& world) {
    const std::optional<Ticks> cleared = world.first<Director>()->cleared();
    return cleared ? std::max<Ticks>(*cleared - seconds(3), 0) : world.tick();
}

}  // namespace

void PlayScreen::play_again() {
    GameOptions game = session_.options();
    if (game.mode->offers(Choice::ship) && !game.chosen_stage) {
        game = with_todays_campaign(game, context.host.assets());
    }

    // A run that has come some way can still be taken up, if this was a slip.
    if (!past_first_stage()) {
        keeper_.give_up();
    }
    restart(game, 100);
}

bool PlayScreen::past_first_stage() const {
    const GameOptions& game = session_.options();
    return game.mode->offers(Choice::ship) && !game.chosen_stage &&
           session_.world().stage().number > 1;
}

bool PlayScreen::can_continue() const {
    return session_.world().outcome() == Outcome::lost && is_whole_campaign(session_.options());
}

void PlayScreen::play_on() {
    if (can_continue()) {
        const GameOptions& game = session_.options();
        const GameNotes& notes = keeper_.notes();
        restart(starting_at(game, continue_point(session_.world(), game, notes.run)), notes.speed);
    } else {
        play_again();
    }
}

void PlayScreen::restart(GameOptions game, int speed) {
    if (!options_.same_seed) {
        game = rematch(game, context.host.fresh_seed());
    }

    // Midnight may have passed.
    if (game.daily) {
        game.seed = daily_seed(context.host.timestamp());
    }
    context.screens.go_home();
    context.open<PlayScreen>(Session(game, session_.practice()),
                             PlayOptions{.stop = options_.stop,
                                         .same_seed = options_.same_seed,
                                         .inspect = display_.inspecting(),
                                         .watcher = options_.watcher,
                                         .speed = speed});
}

// Plays the same keys on the new stage, up to the same tick, and goes on from there.
bool PlayScreen::reload_if_saved() {
    if (!options_.watcher || context.time < next_poll_) {
        return false;
    }
    next_poll_ = context.time + poll_seconds;

    const std::string error_before = options_.watcher->error();
    const SharedStage stage = options_.watcher->poll();
    if (options_.watcher->error() != error_before) {
        context.notices.tell(options_.watcher->error().empty() ? "The stage is sound again."
                                                               : "The stage has errors.");
    }
    if (!stage) {
        return false;
    }

    options_.inspect = display_.inspecting();
    Replay so_far = session_.replay();
    so_far.options.stages = {stage};
    so_far.options = starting_at(so_far.options, so_far.options.start);
    auto next = std::make_unique<PlayScreen>(
        context,
        Session(so_far, new_game(so_far.options)->state(), moment_to_resume(session_.world())),
        options_);
    next->frozen_ = frozen_;

    keeper_.discard();  // This game goes on in the next screen, so it is not put away.
    context.screens.pop();
    context.screens.push(std::move(next));
    context.seat(so_far.options.players);
    return true;
}

}  // namespace starsweep
