// Whatever a player controls: it knows which of their keys are down.
#pragma once

#include "starsweep/engine/world.hpp"
#include "starsweep/game/player/movement.hpp"

namespace starsweep {

class Avatar : public GameObject {
public:
    virtual void set_key(Key key, bool is_down) { keys_.set(key, is_down); }
    void steer(const Steering& steering) { steering_ = steering; }

    /// A script's order to put its top-left corner there.
    virtual void place(Vec2 position) { move_to(position); }

    void add_to(Checksum& sum) const override { sum.add(player_, keys_, steering_); }

    std::size_t player() const { return player_; }

protected:
    Avatar(const ObjectType& type, Vec2 position, Size size, std::size_t player = 0)
        : GameObject(type, position, size), player_(player) {}

    const Keys& keys() const { return keys_; }

    /// Takes one tick's step as the player is steering, inside the field. Returns the step.
    Vec2 travel(const Movement& movement, Size field);

private:
    std::size_t player_;
    Keys keys_;
    Steering steering_;
};

/// A player's avatar, or null.
Avatar* avatar_of(const World& world, std::size_t player);

/// Passes each key message to the avatar of the player who sent it.
void let_players_steer(World& world);

}  // namespace starsweep
