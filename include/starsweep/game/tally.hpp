// An unseen object that keeps the campaign's chain, and the figures for a stage's results.
#pragma once

#include <cstdint>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

constexpr Ticks chain_time = seconds(2);
constexpr int kills_per_multiplier = 6;
constexpr int max_multiplier = 8;
constexpr std::int64_t points_per_ship = 200'000;

struct StageFigures {
    int kills = 0;
    int best_chain = 0;
    int grazes = 0;
    int deaths = 0;
    std::int64_t bonus = 0;
};

class Tally : public GameObject {
public:
    static constexpr TypeOf<Tally> type{"Tally"};

    Tally() : GameObject(type, {}, {}) {}

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}

    /// Adds a kill to the chain.
    void extend_chain(World& world);

    /// Starts the chain's time afresh, if there is a chain.
    void keep_chain();
    void break_chain();

    int chain() const { return chain_; }
    Ticks chain_time_left() const { return chain_time_.remaining(); }
    int multiplier() const;

    StageFigures figures;

private:
    int chain_ = 0;
    Cooldown chain_time_;
    std::int64_t ships_earned_ = 0;
};

}  // namespace starsweep
