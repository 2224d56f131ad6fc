// For --watch: when the stage is saved, makes the same game on the new version.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "starsweep/files/content/stage_watcher.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/backlog.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// A game at its start, and the keys that bring it to where the old one was.
struct ReloadedGame {
    Session session;
    Backlog backlog;
};

class StageReloader {
public:
    /// With no watcher it does nothing.
    StageReloader(Context& context, std::shared_ptr<StageWatcher> watcher)
        : context_(context), watcher_(std::move(watcher)) {}

    bool watching() const { return watcher_ != nullptr; }

    /// Call it each frame. It gives a game only when a sound version has been saved.
    std::optional<ReloadedGame> poll(GameRunner& runner);

    /// Shows what is wrong with the stage as last saved, if anything.
    void draw_errors(const Pen& window) const;

private:
    Context& context_;
    std::shared_ptr<StageWatcher> watcher_;
    double next_poll_ = 0;
};

}  // namespace starsweep
