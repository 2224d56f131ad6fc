#include "starsweep/pilot/dodging.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace starsweep {
namespace {

constexpr float horizon = 66;  // ticks
constexpr float imminent = 14;
constexpr float hit_cost = 4000;
constexpr float tallest = 500;

struct Risk {
    float cost = 0;
    float first_hit = horizon;
};

// Adds the risk of one threat during a stretch of time in which the ship's velocity is steady.
void weigh(const Situation& at, const Seen& threat, Vec2 ship, Vec2 velocity, float from, float to,
           Risk& risk) {
    // It means to be out of a marked lane in half the time that it has.
    const float safe_until = threat.harmless_for / 2;
    if (safe_until >= to) {
        return;
    }
    if (safe_until > from) {
        ship = ship + velocity * (safe_until - from);
        from = safe_until;
    }

    const Vec2 offset = threat.after(from) - ship;
    const Vec2 closing = threat.velocity - velocity;
    const float square = closing.x * closing.x + closing.y * closing.y;
    const float nearest =
        square > 0
            ? std::clamp(-(offset.x * closing.x + offset.y * closing.y) / square, 0.0F, to - from)
            : 0;

    const Vec2 apart = offset + closing * nearest;
    const float room = std::max(std::abs(apart.x) - (threat.size.width + at.hitbox.width) / 2,
                                std::abs(apart.y) - (threat.size.height + at.hitbox.height) / 2);
    if (room >= at.wariness) {
        return;
    }

    // What is far off in time matters less, since there will be more chances to avoid it.
    const float urgency = 12 / (12 + from + nearest);
    const float closeness = 1 - std::max(room, 0.0F) / at.wariness;
    risk.cost += urgency * hit_cost * (room <= 1 ? 1 : 0.12F * closeness * closeness);
    if (room <= 0 && threat.harmless_for < imminent) {
        risk.first_hit = std::min(risk.first_hit, from + nearest);
    }
}

std::vector<Keys> every_way(const Movement& movement) {
    std::vector<Keys> ways;
    for (int choice = 0; choice < (movement.focus_speed > 0 ? 18 : 9); ++choice) {
        Keys keys;
        keys.set(Key::left, choice % 3 == 1);
        keys.set(Key::right, choice % 3 == 2);
        keys.set(Key::up, choice / 3 % 3 == 1);
        keys.set(Key::down, choice / 3 % 3 == 2);
        keys.set(Key::focus, choice >= 9);
        ways.push_back(keys);
    }
    return ways;
}

}  // namespace

Move best_move(const Situation& at) {
    std::vector<Seen> near;
    for (Seen threat : at.threats) {
        // Of something as tall as a beam, only the stretch beside the ship matters.
        if (const float spare = (threat.size.height - tallest) / 2; spare > 0) {
            threat.centre.y =
                std::clamp(at.ship.y, threat.centre.y - spare, threat.centre.y + spare);
            threat.size.height = tallest;
        }

        const float reach = (length(threat.velocity) + at.movement.speed / 2) * horizon +
                            threat.size.width + at.hitbox.width;
        if (length(threat.centre - at.ship) < reach) {
            near.push_back(threat);
        }
    }

    // Each plan is to fly one way for a time, and then stay still.
    Move best;
    float least = std::numeric_limits<float>::infinity();
    const auto commitment = static_cast<float>(at.commitment);
    for (const Keys& keys : every_way(at.movement)) {
        for (const float duration : {commitment, commitment + 10, commitment + 28}) {
            const Vec2 flown = at.movement.step(at.ship, keys, {}) * duration;
            const Vec2 end =
                at.movement.kept_inside(at.field, at.ship + flown - half(at.hitbox), at.hitbox) +
                half(at.hitbox);

            Risk risk;
            for (const Seen& threat : near) {
                weigh(at, threat, at.ship, (end - at.ship) * (1 / duration), 0, duration, risk);
                weigh(at, threat, end, {}, duration, horizon, risk);
            }

            // Being lined up matters more than being level, and arriving sooner is better.
            const Vec2 miss = at.goal - end;
            const float cost =
                risk.cost + std::abs(miss.x) * 0.5F + std::abs(miss.y) * 0.25F + duration * 0.1F;
            if (cost < least) {
                least = cost;
                best = {keys, risk.first_hit < imminent};
            }
        }
    }
    return best;
}

}  // namespace starsweep
