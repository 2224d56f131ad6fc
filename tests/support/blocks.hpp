// Plain objects for testing the engine with no game in it.
#pragma once

#include <functional>

#include "starsweep/engine/world.hpp"

namespace starsweep {

template <class Self>
struct Block : GameObject {
    // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): each kind of block inherits it
    explicit Block(Vec2 corner) : GameObject(Self::type, corner, {10, 10}) {}

    void update(World& world) override {
        move_by(velocity);
        if (on_update) {
            on_update(world);
        }
    }

    void draw(Canvas& /*canvas*/) const override {}

    Vec2 velocity;
    std::function<void(World&)> on_update;
};

struct Red : Block<Red> {
    static constexpr TypeOf<Red> type{"Red"};
    using Block::Block;
};

struct Blue : Block<Blue> {
    static constexpr TypeOf<Blue> type{"Blue"};
    using Block::Block;
};

struct RedMetBlue {
    Red& red;
    Blue& blue;
};

struct RedMetRed {
    Red& first;
    Red& second;
};

}  // namespace starsweep
