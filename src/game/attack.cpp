#include "starsweep/game/attack.hpp"

#include <algorithm>
#include <array>

namespace starsweep {
namespace {

struct Adjustment {
    float speed;
    int wait_percent;
    int ring_percent;
    int extra_bullets;  // in a fan; always even, so that an aimed bullet stays aimed
};

constexpr std::array<Adjustment, 4> adjustments{{
    {0.72F, 150, 65, -2},
    {1, 100, 100, 0},
    {1.12F, 80, 135, 2},
    {1.25F, 60, 170, 4},
}};

constexpr float degrees_per_extra_bullet = 9;

}  // namespace

Attack adjusted(Attack attack, Difficulty difficulty) {
    const Adjustment& change = adjustments.at(static_cast<std::size_t>(difficulty));
    attack.speed *= change.speed;
    attack.every = attack.every * change.wait_percent / 100;

    if (attack.pattern == Pattern::ring || attack.pattern == Pattern::spiral) {
        attack.count = std::max((attack.count * change.ring_percent + 50) / 100, 1);
    } else if (attack.count + change.extra_bullets > 0) {
        attack.count += change.extra_bullets;
        attack.spread +=
            degrees_per_extra_bullet * static_cast<float>(std::max(change.extra_bullets, 0));
    }
    return attack;
}

}  // namespace starsweep
