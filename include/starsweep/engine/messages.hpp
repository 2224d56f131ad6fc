// The messages that the world itself publishes. Collision messages belong to the modes.
#pragma once

#include <cstddef>

#include "starsweep/engine/input.hpp"

namespace starsweep {

class GameObject;

struct KeyPressed {
    std::size_t player;
    Key key;
};

struct KeyReleased {
    std::size_t player;
    Key key;
};

/// A stick or the pointer has moved.
struct Steered {
    std::size_t player;
    Steering steering;
};

/// A script has put a ship somewhere.
struct Placed {
    std::size_t player;
    Vec2 position;
};

/// Collisions are settled and the dead are gone: the moment to judge the state of the game.
struct TickEnded {};

/// Something makes a sound: a file in assets/sounds, without its ending.
struct Noise {
    std::string_view name;
    const GameObject& source;
};

struct StageBegan {};

/// The world has been put back to another moment.
struct Restored {};

/// The last message of a game.
struct GameEnded {};

}  // namespace starsweep
