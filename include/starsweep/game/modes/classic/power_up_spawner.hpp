// An unseen object that makes power-ups appear at random times and places.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/core/random.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

/// Rules keep no state of their own, so a mode's timer lives in the world, as an object.
class PowerUpSpawner : public GameObject {
public:
    static constexpr TypeOf<PowerUpSpawner> type{"PowerUpSpawner", 40};

    explicit PowerUpSpawner(Random& random);

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override { sum.add(next_drop_); }

private:
    void wait(Random& random);

    Cooldown next_drop_;
};

}  // namespace starsweep
