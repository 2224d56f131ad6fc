#include "starsweep/game/modes/campaign/debriefing.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks closing_time = milliseconds(300);

}  // namespace

Debriefing::Debriefing(const StagePlan& plan, const Rules& rules, Ticks now)
    : GameObject(type, {}, {}),
      story_(plan.story),
      began_(now),
      story_began_(now + rules.results_time),
      all_typed_(story_began_ + plan.story_time.value_or(0)),
      ends_(all_typed_ + (plan.story_time ? rules.reading_time : 0)) {}

void Debriefing::update(World& world) {
    if (world.tick() == story_began_ && !story_.empty()) {
        world.events().emit(StoryBegan{});
    }
}

void Debriefing::hurry(Ticks now) {
    if (now > all_typed_) {
        ends_ = std::min(ends_, now + closing_time);
    } else if (now > story_began_) {
        all_typed_ = now;
    }
}

float Debriefing::typed(Ticks now) const {
    if (now >= all_typed_) {
        return 1;
    }
    return now <= story_began_ ? 0 : fraction_of(now - story_began_, all_typed_ - story_began_);
}

}  // namespace starsweep
