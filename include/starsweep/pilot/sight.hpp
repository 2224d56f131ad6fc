// What can be seen on the screen at one moment: boxes, and how they are moving.
#pragma once

#include <vector>

#include "starsweep/engine/world.hpp"

namespace starsweep {

struct Seen {
    Vec2 centre;
    Size size;
    Vec2 velocity;

    Vec2 after(float ticks) const { return centre + velocity * ticks; }
};

struct Sight {
    Ticks tick = 0;
    std::vector<Seen> enemies{};
    std::vector<Seen> bullets{};
    std::vector<Seen> pickups{};
    float laser_speed = 0;  ///< of the hero's own shots, if any are in the air
};

/// This is the autopilot's only window on anything but its own ship.
Sight look_at(const World& world);

}  // namespace starsweep
