// Tests say here what they are looking at, so that the course can show a failure in the inspector.
#pragma once

#include <functional>

#include "starsweep/game/mode.hpp"

namespace starsweep {

/// In an ordinary run of the tests, nobody is listening.
struct Spotlight {
    std::function<void(World&, const GameOptions&)> on_game = [](World&, const GameOptions&) {};
    std::function<void(const Rect&, const Rect&, BoxTest)> on_boxes = [](auto&&...) {};
    ObjectId object = 0;
};

inline Spotlight spotlight;

/// Says that the checks which follow are about this object.
template <class Object>
Object& spotlit(Object& object) {
    spotlight.object = object.id();
    return object;  // NOLINT(bugprone-return-const-ref-from-parameter): it is in a world
}

}  // namespace starsweep
