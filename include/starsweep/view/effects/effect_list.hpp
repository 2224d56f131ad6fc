// Lists the effects of a world's ticks, so that a tick can be played twice and heard once.
#pragma once

#include <vector>

#include "starsweep/core/subscriptions.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

/// The world alone decides a tick's effects. When it is put back, those of the undone ticks go too.
class EffectList {
public:
    /// The world must outlive this.
    explicit EffectList(World& world);

    /// Hands out, in order, the effects of the ticks before `end`, which must all have been played.
    /// Those ticks give no more, however often they are played again.
    std::vector<Effect> take_before(Ticks end);

    /// For a jump in time, either way: drops all that is listed, and counts each tick from here on
    /// as new.
    void skip_to_present();

private:
    void add(const Effect::What& what);

    const World& world_;
    std::vector<Effect> listed_;
    Ticks first_new_tick_;
    SoundCues sounds_;
    Subscriptions listening_;
};

}  // namespace starsweep
