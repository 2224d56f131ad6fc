// Teaches the game a joystick that it does not know, such as an arcade stick.
#pragma once

#include <optional>

#include "starsweep/screens/input/joystick_event.hpp"
#include "starsweep/screens/input/joystick_interview.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

/// Offers to map a joystick that has no mapping, and passes its events to the screen that does so.
void on_joystick(Context& context, const JoystickEvent& event);

/// It maps the first joystick on which a button is pressed, and can be worked with that alone.
class JoystickScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Joystick"; }
    bool fits_upright() const override { return false; }
    std::vector<Widget> widgets() override;
    std::vector<Prompt> prompts() override;

    void hear(const JoystickEvent& event);
    void on_command(Command command) override;
    void update(Duration elapsed) override;
    bool moving() const override { return true; }

private:
    void draw_page(const Pen& pen) const override;
    std::string question() const;
    std::string advice() const;
    double seconds_left() const;

    void press(const JoystickControl& control);
    void answer(std::optional<JoystickControl> control);
    void save();
    void forget();

    std::optional<JoystickEvent> joystick_;  // the press that chose it
    JoystickInterview interview_{JoystickState{}};
    std::optional<std::size_t> clash_;  // the part whose control has just been given again
};

}  // namespace starsweep
