// Lets a tool watch a tick from the inside. It cannot change anything.
#pragma once

#include <string_view>

#include "starsweep/engine/collisions.hpp"

namespace starsweep {

class Probe {
public:
    virtual ~Probe() = default;

    virtual void phase_begins(std::string_view name) = 0;

    /// Just before the collision's message is published.
    virtual void colliding(const Collision& collision) = 0;

    virtual void tick_ends() = 0;
};

}  // namespace starsweep
