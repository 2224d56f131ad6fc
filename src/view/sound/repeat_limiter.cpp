#include "starsweep/view/sound/repeat_limiter.hpp"

#include <cstdlib>
#include <string>

#include "starsweep/core/ticks.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {
namespace {

// A ring of twenty bullets is one sound, and a stream of hits is a rattle and not a roar.
constexpr Ticks soonest_repeat = milliseconds(55);

}  // namespace

bool RepeatLimiter::admits(const SoundCue& cue, Ticks tick) {
    if (!cue.limited) {
        return true;
    }

    // After a rewind, the last time may lie in the future.
    const auto last = last_heard_.find(cue.name);
    if (last != last_heard_.end() && std::abs(tick - last->second) < soonest_repeat) {
        return false;
    }

    last_heard_[std::string(cue.name)] = tick;
    return true;
}

}  // namespace starsweep
