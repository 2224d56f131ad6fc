// Gives the ships their input, from the players or from a driver, and keeps out stray presses.
#pragma once

#include <optional>

#include "starsweep/core/vec2.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/game_display.hpp"
#include "starsweep/screens/play/touch_steering.hpp"
#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

class ShipControls {
public:
    /// The session and the display must outlive this. With a driver, the players do not fly.
    ShipControls(Context& context, const Session& session, const GameDisplay& display,
                 Driver driver);

    Input next_input();

    /// Call it as the game comes into the players' hands, from a menu or a replay.
    void hand_over();

    /// Undoes a press of the bomb button that was meant to dismiss a card, or only to begin.
    void spare_bomb(const ButtonEvent& press, bool waiting_to_begin);

    /// Whether the mouse is flying a ship.
    bool steered_by_pointer() const;

private:
    std::optional<Vec2> pointer_in_field() const;

    Context& context_;
    const Session& session_;
    const GameDisplay& display_;
    Driver driver_;
    TouchSteering touch_;
};

}  // namespace starsweep
