#include "starsweep/view/effects/effect_list.hpp"

#include <algorithm>
#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/messages.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {
namespace {

constexpr float hurt_rumble = 1;
constexpr float shield_rumble = 0.35F;

}  // namespace

EffectList::EffectList(World& world)
    : world_(world),
      first_new_tick_(world.tick()),
      sounds_(world, [this](const SoundCue& cue) { add(cue); }),
      listening_(world.events()) {
    listening_.on<HeroHurt>(
        [this](const HeroHurt& hurt) { add(Rumble{hurt.hero.player(), hurt_rumble}); });
    listening_.on<ShieldStruck>(
        [this](const ShieldStruck& hit) { add(Rumble{hit.hero.player(), shield_rumble}); });

    listening_.on<StageCleared>([this](const StageCleared&) { add(SavePoint{}); });
    listening_.on<GameEnded>([this](const GameEnded&) { add(SavePoint{}); });

    listening_.on<Restored>([this](const Restored&) {
        std::erase_if(listed_,
                      [this](const Effect& effect) { return effect.tick >= world_.tick(); });
    });
}

std::vector<Effect> EffectList::take_before(Ticks end) {
    const auto later = std::ranges::lower_bound(listed_, end, {}, &Effect::tick);
    std::vector<Effect> taken(listed_.begin(), later);
    listed_.erase(listed_.begin(), later);

    first_new_tick_ = std::max(first_new_tick_, end);
    return taken;
}

void EffectList::skip_to_present() {
    listed_.clear();
    first_new_tick_ = world_.tick();
}

void EffectList::add(const Effect::What& what) {
    if (world_.tick() >= first_new_tick_) {
        listed_.push_back({world_.tick(), what});
    }
}

}  // namespace starsweep
