// What a tick does outside the world, as plain values.
#pragma once

#include <cstddef>
#include <variant>

#include "starsweep/core/ticks.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

struct Rumble {
    std::size_t player = 0;
    float strength = 1;  ///< from 0 to 1

    bool operator==(const Rumble&) const = default;
};

/// A stage has been cleared or the game has ended, which must not be lost.
struct SavePoint {
    bool operator==(const SavePoint&) const = default;
};

struct Effect {
    using What = std::variant<SoundCue, Rumble, SavePoint>;

    Ticks tick = 0;  ///< the world's, as the step that caused it began
    What what;

    bool operator==(const Effect&) const = default;
};

}  // namespace starsweep
