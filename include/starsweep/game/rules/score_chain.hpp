// An unseen object that keeps the campaign's chain, and the stats for the results.
#pragma once

#include <cstdint>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/rules/run_stats.hpp"
#include "starsweep/game/stage/stage_mode_setup.hpp"

namespace starsweep {

class ScoreChain : public GameObject {
public:
    static constexpr TypeOf<ScoreChain> type{"ScoreChain", 31};

    /// The content must outlive the world. The rest is for a run that has already come some way.
    explicit ScoreChain(const Content& content, std::int64_t score = 0,
                        const RunStats& so_far = {});

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override {
        sum.add(stats, rescues, last_phase_end, earlier_, chain_, chain_time_, ships_earned_);
    }

    /// Adds a kill to the chain.
    void extend_chain(World& world);

    /// Starts the chain's time afresh, if there is a chain.
    void keep_chain(const World& world);
    void break_chain();

    const Content& content() const { return *content_; }
    int chain() const { return chain_; }
    Ticks chain_time_left() const { return chain_time_.remaining(); }
    int multiplier() const;

    void begin_stage();
    RunStats whole_run() const { return earlier_ + stats; }

    RunStats stats;          ///< of this stage
    std::int64_t bonus = 0;  // for the picture only
    int rescues = 0;
    Ticks last_phase_end = -1;

private:
    std::int64_t next_ship() const;

    const Content* content_;  // the same all through a game
    RunStats earlier_;
    int chain_ = 0;
    Cooldown chain_time_;
    std::int64_t ships_earned_ = 0;
};

}  // namespace starsweep
