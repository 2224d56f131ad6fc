// Passes a game's effects on to the speakers and the pads.
#pragma once

#include <span>

#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/sound/repeat_limiter.hpp"

namespace starsweep {

class EffectPlayer {
public:
    explicit EffectPlayer(Context& context) : context_(context) {}

    void play_sounds(std::span<const Effect> effects);
    void rumble_pads(std::span<const Effect> effects) const;

private:
    Context& context_;
    RepeatLimiter limiter_;
};

}  // namespace starsweep
