#include "starsweep/screens/play/stage_reloader.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/screens/play/backlog.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/play/play_overlay.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {
namespace {

constexpr double poll_seconds = 0.2;

// From a cleared stage it goes back a little, so that what has been added at the end is seen.
Ticks moment_to_resume(const World& world) {
    const std::optional<Ticks> cleared = world.first<Director>()->cleared();
    return cleared ? std::max<Ticks>(*cleared - seconds(3), 0) : world.tick();
}

ReloadedGame on_new_stage(GameRunner& runner, const SharedStage& stage) {
    const Session& old = runner.session();
    GameOptions game = old.options();
    game.stages = {stage};

    // The last reload may not have caught up yet, and its moment must not be lost.
    return {Session(starting_at(game, game.start), true),
            runner.destination().value_or(Backlog{old.tape(), moment_to_resume(old.world())})};
}

}  // namespace

std::optional<ReloadedGame> StageReloader::poll(GameRunner& runner) {
    if (!watching() || context_.time < next_poll_) {
        return std::nullopt;
    }
    next_poll_ = context_.time + poll_seconds;

    const std::string error_before = watcher_->error();
    const SharedStage stage = watcher_->poll();
    if (watcher_->error() != error_before) {
        context_.notices.tell(watcher_->error().empty() ? "The stage is sound again."
                                                        : "The stage has errors.");
    }

    if (!stage) {
        return std::nullopt;
    }
    return on_new_stage(runner, stage);
}

void StageReloader::draw_errors(const Pen& window) const {
    if (watching()) {
        draw_stage_errors(context_.page_pen(window), watcher_->error());
    }
}

}  // namespace starsweep
