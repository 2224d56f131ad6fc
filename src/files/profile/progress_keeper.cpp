#include "starsweep/files/profile/progress_keeper.hpp"

#include <utility>

#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/resume_points.hpp"

namespace starsweep {

ProgressKeeper::ProgressKeeper(Store<Progress>& store, const GameOptions& game, bool in_earnest)
    : store_(store),
      game_(game),
      active_(in_earnest && game.mode->offers(Choice::stage) && ranked(game)) {}

void ProgressKeeper::follow(const World& world, GameNotes& notes) {
    if (!active_) {
        return;
    }

    const Director& director = *world.first<Director>();
    notes.reached = std::max(notes.reached, Place{world.stage().number, director.phase_reached()});
    if (director.cleared() &&
        std::exchange(last_cleared_, world.stage().number) != world.stage().number) {
        save_clearing(world, notes);
    }

    // A continue in the first stage is no more than a new game.
    if (world.outcome() == Outcome::lost && world.stage().number > 1) {
        save_run(continue_point(world, game_, notes.run), notes);
    }
    active_ = !world.over();
}

void ProgressKeeper::save_clearing(const World& world, const GameNotes& notes) {
    const Stage& stage = world.stage();
    store_.change([number = stage.number, won = stage.number == stage.last,
                   difficulty = game_.difficulty, run = notes.run,
                   rank = rank_of(world.first<ScoreChain>()->stats,
                                  content_of(world).scoring.marks)](Progress& progress) {
        progress.earn(number, difficulty, rank);
        if (won) {
            progress.forget_run(run);
        }
    });

    if (stage.number < stage.last) {
        save_run(after_clearing(world, game_, notes.run), notes);
    }
}

void ProgressKeeper::save_run(const Start& start, const GameNotes& notes) {
    SavedRun run{game_.difficulty, game_.players, {}, start, notes.speed};
    for (std::size_t player = 0; player < max_players; ++player) {
        run.ships[player] =
            player < run.players ? &shipped_ship_like(ship_of(game_, player)) : nullptr;
        run.start.kits[player] = player < run.players ? start.kits[player] : Kit{};
    }

    store_.change([run, follows = notes.run](Progress& progress) {
        progress.save(run, follows);
        progress.reach(run.start.place);
    });
}

}  // namespace starsweep
