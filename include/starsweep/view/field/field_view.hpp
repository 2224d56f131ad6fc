// Draws the objects of a world, layer by layer.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// The instant that a frame shows.
struct Moment {
    float fraction = 1;  ///< how far to go from the last tick but one to the last
    double afterglow =
        0;  ///< seconds since the game ended: the world stops, but its fires burn out

    /// Seconds since the game began.
    double time(const World& world) const {
        return in_seconds(world.tick()) + (fraction - 1.0) / ticks_per_second + afterglow;
    }

    /// Seconds since a tick.
    float since(Ticks tick, const World& world) const {
        return static_cast<float>(time(world) - in_seconds(tick));
    }
};

/// Effects that a player may turn off.
struct Comfort {
    bool shake = true;
    bool flashes = true;
};

/// The pen's units are the field's pixels. Returns what the objects want on the HUD.
std::vector<Gauge> draw_objects(const Pen& pen, const World& world, const Moment& moment,
                                const Comfort& comfort);

}  // namespace starsweep
