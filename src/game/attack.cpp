#include "starsweep/game/attack.hpp"

#include <algorithm>

namespace starsweep {
namespace {

int scaled(int count, int percent) {
    return count == 0 ? 0 : std::max((count * percent + 50) / 100, 1);
}

}  // namespace

Attack adjusted(Attack attack, const AttackScaling& change) {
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
            change.degrees_per_extra_bullet * static_cast<float>(std::max(change.extra_bullets, 0));
    }
    return attack;
}

}  // namespace starsweep
