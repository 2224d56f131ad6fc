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
    sum.add(state.tick, state.last_id, state.random.state(), state.score, state.lives, state.deaths,
            state.frozen_until, state.stage.number, state.stage.last, state.outcome);
    for (const Controls& controls : state.input) {
        sum.add(controls.keys, controls.steering);
    }

    for (const auto& object : state.objects) {
        sum.add(object->id(), object->object_type().number, object->position(), object->size(),
                object->dead());
        object->add_to(sum);
    }
    return sum.value();
}

}  // namespace starsweep
