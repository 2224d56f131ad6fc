// How one game gives way to the next: playing again, continuing, and reloading a stage.
#include <utility>

#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/files/replay/journal.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/choices.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/play/stage_reloader.hpp"

namespace starsweep {

void PlayScreen::play_again() {
    GameOptions game = session().options();
    if (game.mode->offers(Choice::ship) && !game.chosen_stage) {
        game = with_todays_campaign(game, context.host.assets());
    }

    // A run that has come some way can still be taken up, if this was a slip.
    if (!past_first_stage()) {
        recorder_.give_up();
    }
    restart(game, 100);
}

bool PlayScreen::past_first_stage() const {
    const GameOptions& game = session().options();
    return game.mode->offers(Choice::ship) && !game.chosen_stage &&
           session().world().stage().number > 1;
}

void PlayScreen::play_on() {
    if (can_continue()) {
        const GameOptions& game = session().options();
        const GameNotes& notes = recorder_.notes();
        restart(starting_at(game, continue_point(session().world(), game, notes.run)), notes.speed);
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
    context.open<PlayScreen>(Session(game, session().practice()),
                             PlayOptions{.stop = options_.stop,
                                         .same_seed = options_.same_seed,
                                         .inspect = display_.inspecting(),
                                         .watcher = options_.watcher,
                                         .speed = speed});
}

void PlayScreen::give_way_to(ReloadedGame game) {
    PlayOptions options = options_;
    options.inspect = display_.inspecting();
    options.wait = runner_->frozen();
    options.backlog = std::move(game.backlog);

    recorder_.discard();  // This game goes on in the next screen, so it is not put away.
    context.screens.pop();
    context.open<PlayScreen>(std::move(game.session), options);
}

}  // namespace starsweep
