// Works the inspector during practice: opens it, and freezes and steps the game beneath it.
#pragma once

#include <vector>

#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/game_display.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/shell/screen.hpp"

namespace starsweep {

class InspectorControls {
public:
    /// The display and the runner must outlive this.
    InspectorControls(Context& context, GameDisplay& display, GameRunner& runner)
        : context_(context), display_(display), runner_(runner) {}

    /// Opens it on the present tick, or closes it and plays on.
    void toggle();

    /// Returns whether the button belongs to the inspector alone.
    bool on_button(const ButtonEvent& button);

    /// F5, F6 and F7, if the player has put them to no other use.
    void on_spare_press(const ButtonEvent& press);

    /// Freezes the game if it was to stop at a collision, and there is one.
    void on_new_tick();

    /// Lets a frozen game go on, unless the inspector is open.
    void thaw_if_closed();

    /// While it is closed there are none.
    std::vector<Prompt> prompts();

private:
    std::vector<Prompt> time_prompts();

    Context& context_;
    GameDisplay& display_;
    GameRunner& runner_;
};

}  // namespace starsweep
