// How much harder than written an enemy is: for two players, or deep into Endless.
#pragma once

#include <algorithm>
#include <cstdint>

#include "starsweep/core/checksum.hpp"

namespace starsweep {

struct EnemyScaling {
    int health_percent = 100;
    int fire_percent = 100;  ///< of the rate at which bursts come
    float bullet_speed = 1;

    int health(int written) const {
        return static_cast<int>(
            std::min<std::int64_t>(std::int64_t{written} * health_percent / 100, 1'000'000'000));
    }

    void add_to(Checksum& sum) const { sum.add(health_percent, fire_percent, bullet_speed); }
};

}  // namespace starsweep
