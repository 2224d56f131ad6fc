// What can be seen on the screen at one moment: boxes, and how they are moving.
#pragma once

#include <vector>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/laser.hpp"

namespace starsweep {

struct Seen {
    Vec2 centre;
    Size size;
    Vec2 velocity;
    float harmless_for = 0;  ///< ticks, by the look of its warning

    Vec2 after(float ticks) const { return centre + velocity * ticks; }
};

struct Sight {
    Ticks tick = 0;
    std::vector<Seen> targets{};  ///< what can be shot
    std::vector<Seen> threats{};  ///< what must not be touched
    std::vector<Seen> pickups{};
    std::vector<Seen>
        errands{};  ///< what is worth crossing the field for: an upgrade, or a partner's pod
    float laser_speed = 0;  ///< of the hero's own shots, if any are in the air
};

/// This is the autopilot's only window on anything but its own ship.
Sight look_at(const World& world);

}  // namespace starsweep
