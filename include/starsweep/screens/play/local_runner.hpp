// Runs a game that is played at this machine alone: the fixed-step loop, and practice's rewind.
#pragma once

#include <optional>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/backlog.hpp"
#include "starsweep/screens/play/frame_budget.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/effects/effect_list.hpp"

namespace starsweep {

class LocalRunner final : public GameRunner {
public:
    /// Of the options, it obeys `stop`, `wait` and `backlog`.
    LocalRunner(Context& context, Session session, const PlayOptions& options);

    Session& session() override { return session_; }
    void advance(Duration elapsed, Client& client) override;
    float fraction() const override { return fraction_; }

    void set_frozen(bool frozen) override { frozen_ = frozen; }
    bool frozen() const override { return frozen_; }
    bool rewinding() const override;
    void nudge(Ticks count) override;
    bool catching_up() const override { return backlog_ || nudged_ != 0; }
    std::optional<Backlog> destination() const override;
    bool stopped() const override;

private:
    void play_forward(Duration elapsed, FrameBudget& budget, Client& client);
    void play_new_tick(Client& client);
    void go_back(Ticks count, FrameBudget& budget);
    void play_backlog(FrameBudget& budget, Client& client);
    bool can_play() const { return !session_.world().over() && !session_.full(); }
    Ticks tick() const { return session_.world().tick(); }

    Context& context_;
    Session session_;
    EffectList effects_;
    StepClock clock_;
    std::optional<Ticks> stop_;
    std::optional<Backlog> backlog_;
    bool frozen_;       // by the inspector, or until the player is ready
    Ticks nudged_ = 0;  // asked for, and not yet moved
    float fraction_ = 1;
};

}  // namespace starsweep
