// An unseen object that runs a stage's timeline.
#pragma once

#include <optional>

#include "starsweep/game/stage_plan.hpp"

namespace starsweep {

/// How long a cleared stage shows its results.
constexpr Ticks results_time = seconds(6);

class Director : public GameObject {
public:
    static constexpr TypeOf<Director> type{"Director"};

    explicit Director(const StagePlan& plan) : GameObject(type, {}, {}), plan_(&plan) {}

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}

    /// How far the timeline has come, from 0 to 1.
    float progress() const;

    /// The ticks at which the boss was announced and the stage was cleared, if they have been.
    std::optional<Ticks> warned() const { return warned_; }
    std::optional<Ticks> cleared() const { return cleared_; }

private:
    void bring_on(World& world, const Entrance& entrance);

    const StagePlan* plan_;
    std::size_t next_ = 0;
    Ticks clock_ = 0;
    Ticks empty_for_ = 0;
    std::optional<Ticks> warned_;
    std::optional<Ticks> cleared_;
};

}  // namespace starsweep
