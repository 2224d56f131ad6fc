#include "starsweep/screens/play/effect_player.hpp"

#include <cstddef>
#include <span>
#include <variant>

#include "starsweep/engine/input.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

void EffectPlayer::play_sounds(std::span<const Effect> effects) {
    for (const Effect& effect : effects) {
        const auto* cue = std::get_if<SoundCue>(&effect.what);
        if (cue != nullptr && limiter_.admits(*cue, effect.tick)) {
            context_.host.play(*cue);
        }
    }
}

void EffectPlayer::rumble_pads(std::span<const Effect> effects) const {
    for (const Effect& effect : effects) {
        const auto* rumble = std::get_if<Rumble>(&effect.what);
        if (rumble == nullptr || !context_.settings().rumble) {
            continue;
        }

        // With one ship, either pad may be the one that flies it.
        for (std::size_t pad = rumble->player; pad < max_players; pad += context_.players) {
            context_.host.rumble(context_.across(pad), rumble->strength);
        }
    }
}

}  // namespace starsweep
