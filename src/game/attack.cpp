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
    float beam_width;
};

constexpr std::array<Adjustment, 4> adjustments{{
    {0.72F, 150, 65, -2, 0.7F},
    {1, 100, 100, 0, 1},
    {1.12F, 80, 135, 2, 1.2F},
    {1.25F, 60, 170, 4, 1.4F},
}};

constexpr float degrees_per_extra_bullet = 9;

int scaled(int count, int percent) {
    return count == 0 ? 0 : std::max((count * percent + 50) / 100, 1);
}

}  // namespace

Attack adjusted(Attack attack, Difficulty difficulty) {
    const Adjustment& change = adjustments.at(static_cast<std::size_t>(difficulty));
    attack.speed *= change.speed;
    attack.every = attack.every * change.wait_percent / 100;
    attack.width *= change.beam_width;
    attack.ballistics.shrapnel = scaled(attack.ballistics.shrapnel, change.ring_percent);

    // More of these would be more than the difficulty asks for: each is a whole attack.
    if (attack.launches || attack.ballistics.shrapnel > 0) {
        return attack;
    }

    if (attack.round() || attack.pattern == Pattern::wall) {
        attack.count = scaled(attack.count, change.ring_percent);
    } else if (attack.count + change.extra_bullets > 0) {
        attack.count += change.extra_bullets;
        attack.spread +=
            degrees_per_extra_bullet * static_cast<float>(std::max(change.extra_bullets, 0));
    }
    return attack;
}

}  // namespace starsweep
