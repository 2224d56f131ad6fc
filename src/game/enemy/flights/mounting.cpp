#include "starsweep/game/enemy/flights/mounting.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/core/direction.hpp"
#include "starsweep/core/sine.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {
namespace {

constexpr Ticks swing_period = seconds(3);
constexpr float closing_speed = per_second(400);

// Segments are spawned in order, so the one in front is the nearest living one with a lower id.
const Enemy* leader_of(const World& world, const Enemy& segment, const Enemy& owner) {
    const Enemy* leader = &owner;
    for (const ObjectId id : owner.origin().parts) {
        const Enemy* part = id < segment.id() ? world.find<Enemy>(id) : nullptr;
        leader = part != nullptr && part->motion().mount()->trail > 0 ? part : leader;
    }
    return leader;
}

}  // namespace

Vec2 Mounted::place_on(Vec2 owner_centre) const {
    if (part->mirrored) {
        owner_centre.x = campaign_field.width - owner_centre.x;
    }
    return owner_centre + turned_by(part->offset, part->orbit * static_cast<float>(age)) +
           part->swing * sine(fraction_of(age, swing_period));
}

Vec2 Mounted::advance(World& world, Enemy& enemy) {
    ++age;
    if (const Enemy* carrier = world.find<Enemy>(owner)) {
        position = place_on(carrier->centre());
    } else {
        enemy.kill();
    }
    return position;
}

Vec2 Trailing::advance(World& world, Enemy& enemy) {
    const Enemy* head = world.find<Enemy>(owner);
    if (head == nullptr) {
        enemy.kill();
        return position;
    }

    const Vec2 leader = leader_of(world, enemy, *head)->centre();
    if (crumbs.empty() || length(leader - crumbs.back()) >= 1) {
        crumbs.push_back(leader);
    }

    float behind = 0;
    Vec2 last = position;
    for (const Vec2 crumb : crumbs) {
        behind += length(crumb - std::exchange(last, crumb));
    }

    float stride = std::clamp(behind - part->trail, 0.0F, closing_speed);
    while (crumbs.size() > 1 && length(crumbs.front() - position) <= stride) {
        stride -= length(crumbs.front() - position);
        position = crumbs.front();
        crumbs.erase(crumbs.begin());
    }
    position = position + at_most(crumbs.front() - position, stride);
    return position;
}

}  // namespace starsweep
