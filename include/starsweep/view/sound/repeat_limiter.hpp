// Thins out a sound that comes many times at once.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "starsweep/core/ticks.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

/// It remembers what was heard, which is no part of the world. So it belongs beside the speakers,
/// and must see each tick's cues only once.
class RepeatLimiter {
public:
    /// Whether to play a cue of that tick. If so, it counts as heard.
    bool admits(const SoundCue& cue, Ticks tick);

private:
    std::map<std::string, Ticks, std::less<>> last_heard_;
};

}  // namespace starsweep
