// Follows the fingers on a touch screen. Each keeps the job that it was given where it landed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "starsweep/screens/input/events.hpp"

namespace starsweep {

/// A round button on the glass, in the window's pixels.
struct TouchButton {
    Action action;
    Vec2 centre;
    float radius;
    bool held = false;
    bool latches = false;  ///< one tap holds it and the next lets go, so one thumb is enough
};

/// What the steering finger has done, in the window's pixels.
struct Drag {
    std::optional<Vec2> landed{};  ///< where, if it has just come down
    Vec2 travel{};
};

class Fingers {
public:
    /// In a game, a finger works the button under it, or else steers and holds fire.
    std::optional<ButtonEvent> land_in_game(const TouchEvent& touch,
                                            std::span<const TouchButton> buttons);

    /// In a menu, the first finger down is the mouse with its left button held.
    std::optional<ButtonEvent> land_in_menu(const TouchEvent& touch);

    void move(const TouchEvent& touch);
    std::optional<ButtonEvent> lift(const TouchEvent& touch);

    bool is_the_mouse(const TouchEvent& touch) const;

    /// Since the last call, or nothing if no finger is steering.
    std::optional<Drag> take_drag();

private:
    struct Finger {
        std::int64_t id;
        Vec2 pixel;
        ButtonEvent holds;

        bool steers() const;
    };

    /// The latest to land, of those that steer.
    const Finger* steering() const;

    std::vector<Finger> down_;
    Drag drag_;
};

}  // namespace starsweep
