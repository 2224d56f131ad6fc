#include "starsweep/engine/world_state.hpp"

#include <array>

#include "starsweep/core/checksum.hpp"

namespace starsweep {

std::string_view name_of(Outcome outcome) {
    constexpr std::array names{"running", "won", "lost"};
    return names.at(static_cast<std::size_t>(outcome));
}

// The vector cannot copy its pointers, so it starts empty and each object is cloned.
// NOLINTNEXTLINE(bugprone-copy-constructor-init)
Objects::Objects(const Objects& other) : vector() {
    reserve(other.size());
    for (const auto& object : other) {
        push_back(object->clone());
    }
}

Objects& Objects::operator=(const Objects& other) {
    return *this = Objects(other);
}

std::uint64_t checksum(const WorldState& state) {
    Checksum sum;
    sum.add(state.tick);
    sum.add(state.random.state());
    sum.add(state.score);
    for (const int lives : state.lives) {
        sum.add(lives);
    }
    sum.add(state.stage.number);
    sum.add(name_of(state.outcome));

    for (const auto& object : state.objects) {
        sum.add(object->id());
        sum.add(object->object_type().name);
        sum.add(object->position());
        sum.add(object->size().width);
        sum.add(object->size().height);
    }
    return sum.value();
}

}  // namespace starsweep
