#include "starsweep/screens/play/local_runner.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/tape.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/backlog.hpp"
#include "starsweep/screens/play/frame_budget.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/shell/context.hpp"

namespace starsweep {
namespace {

constexpr int rewind_speed_percent = 150;

void copy_input(const Tape& source, Ticks from, Ticks until, Tape& target) {
    for (Ticks tick = from; tick < until; ++tick) {
        target.record(tick, source.at(tick));
    }
}

}  // namespace

LocalRunner::LocalRunner(Context& context, Session session, const PlayOptions& options)
    : context_(context),
      session_(std::move(session)),
      effects_(session_.world()),
      stop_(options.stop),
      backlog_(options.backlog),
      frozen_(options.wait) {}

void LocalRunner::advance(Duration elapsed, Client& client) {
    FrameBudget budget(context_.host);

    if (nudged_ < 0) {
        go_back(-std::exchange(nudged_, 0), budget);
    } else if (rewinding()) {
        go_back(clock_.advance(elapsed * rewind_speed_percent / 100), budget);
    }

    if (backlog_) {
        play_backlog(budget, client);
    } else if (!rewinding()) {
        play_forward(elapsed, budget, client);
    }

    if (backlog_ || session_.world().over() || stopped()) {
        fraction_ = 1;
    } else if (rewinding()) {
        fraction_ = tick() > session_.earliest() ? 1 - clock_.fraction() : 1;
    } else {
        fraction_ = clock_.fraction();
    }
}

void LocalRunner::play_forward(Duration elapsed, FrameBudget& budget, Client& client) {
    for (; nudged_ > 0 && budget.allows_tick(); --nudged_) {
        play_new_tick(client);
    }

    // Ticks for which there is no time are dropped and not owed, so the game slows.
    Ticks due = frozen_ ? 0 : clock_.advance(elapsed * context_.settings().game_speed / 100);
    for (; due > 0 && !frozen_ && !stopped() && budget.allows_tick(); --due) {
        play_new_tick(client);
    }
}

void LocalRunner::play_new_tick(Client& client) {
    if (can_play()) {
        session_.step(client.next_input());
        client.on_new_tick(effects_.take_before(tick()));
    }
}

// The way back is to restore a copy and play on from there. That may take longer than a frame, so
// all but its first tick are left as a backlog.
void LocalRunner::go_back(Ticks count, FrameBudget& budget) {
    const Ticks goal = std::max((backlog_ ? backlog_->until : tick()) - count, session_.earliest());
    if (goal >= tick()) {
        if (backlog_) {
            backlog_->until = goal;
        }
        return;
    }

    const Ticks first = std::min(session_.copy_before(goal) + 1, goal);
    backlog_ = Backlog{.until = goal};
    copy_input(session_.tape(), first, goal, backlog_->tape);

    budget.count_tick();
    session_.rewind_to(first);
}

void LocalRunner::play_backlog(FrameBudget& budget, Client& client) {
    while (tick() < backlog_->until && can_play() && budget.allows_tick()) {
        session_.step(backlog_->tape.at(tick()));
    }
    if (tick() >= backlog_->until || !can_play()) {
        backlog_.reset();
    }

    effects_.skip_to_present();
    client.on_jump();
}

bool LocalRunner::rewinding() const {
    return session_.practice() && context_.input.held(Action::rewind);
}

void LocalRunner::nudge(Ticks count) {
    frozen_ = true;
    nudged_ += count;
}

std::optional<Backlog> LocalRunner::destination() const {
    if (!backlog_) {
        return std::nullopt;
    }

    Backlog whole{session_.tape(), backlog_->until};
    copy_input(backlog_->tape, tick(), whole.until, whole.tape);
    return whole;
}

bool LocalRunner::stopped() const {
    return stop_ && (tick() >= *stop_ || session_.world().over());
}

}  // namespace starsweep
