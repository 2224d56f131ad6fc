#include "starsweep/game/modes/campaign/debriefing.hpp"

#include <algorithm>
#include <limits>

#include "starsweep/core/utf8.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Ticks reading_time = milliseconds(3500);
constexpr Ticks closing_time = milliseconds(300);

Ticks typing_time(std::span<const std::string> story) {
    Ticks letters = 0;
    for (const std::string& line : story) {
        letters += std::ssize(letters_of(line));
    }
    return seconds(letters) / letters_a_second;
}

}  // namespace

Debriefing::Debriefing(std::span<const std::string> story, Ticks now)
    : GameObject(type, {}, {}),
      story_(story),
      began_(now),
      all_typed_(story_began() + typing_time(story)),
      ends_(all_typed_ + (story.empty() ? 0 : reading_time)) {}

void Debriefing::update(World& world) {
    if (world.tick() == story_began() && !story_.empty()) {
        world.events().emit(StoryBegan{});
    }
}

void Debriefing::hurry(Ticks now) {
    if (now > all_typed_) {
        ends_ = std::min(ends_, now + closing_time);
    } else if (now > story_began()) {
        all_typed_ = now;
    }
}

std::size_t Debriefing::typed(Ticks now) const {
    if (now >= all_typed_) {
        return std::numeric_limits<std::size_t>::max();
    }
    return static_cast<std::size_t>(std::max<Ticks>(now - story_began(), 0) * letters_a_second /
                                    ticks_per_second);
}

}  // namespace starsweep
