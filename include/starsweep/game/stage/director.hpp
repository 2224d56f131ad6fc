// An unseen object that runs a stage's timeline.
#pragma once

#include <optional>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/enemy_scaling.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {

class Director : public GameObject {
public:
    static constexpr TypeOf<Director> type{"Director", 30};

    /// `phase` is where to begin, counted as in `Place`. Every enemy is given the scaling.
    explicit Director(SharedStage plan, EnemyScaling scaling = {}, int phase = 0);

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override {
        sum.add(scaling_, next_, clock_, empty_for_, phases_to_skip_, earlier_phases_, all_phases_,
                phase_reached_, awaiting_partner_, cleared_, plan_->entrances.size(), plan_->home);
    }

    const StagePlan& plan() const { return *plan_; }
    std::span<const Entrance> still_to_come() const {
        return std::span(plan_->entrances).subspan(next_);
    }

    /// How far the timeline has come, from 0 to 1.
    float progress() const;

    /// The latest of the bosses' phases that has been seen, counted as in `Place`.
    int phase_reached() const { return phase_reached_; }

    /// The ticks at which the boss was announced and the stage was cleared, if they have been.
    std::optional<Ticks> warned() const { return warned_; }
    std::optional<Ticks> cleared() const { return cleared_; }

private:
    void bring_on(World& world, const Entrance& entrance);
    void join_to_partner(World& world, const Enemy& enemy);
    Enemy& spawn(World& world, const Entrance& entrance);

    SharedStage plan_;
    EnemyScaling scaling_;
    std::size_t next_ = 0;
    Ticks clock_ = 0;
    Ticks empty_for_ = 0;

    std::size_t phases_to_skip_ = 0;  // of the next boss
    int earlier_phases_ = 0;          // of the bosses before the latest
    int all_phases_ = 0;
    int phase_reached_ = 0;
    std::map<std::pair<int, int>, ObjectId> awaiting_partner_;

    std::optional<Ticks> warned_;  // for the picture only
    std::optional<Ticks> cleared_;
};

}  // namespace starsweep
