// One screen of the game, such as the title, the options or play itself.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/screens/input/commands.hpp"
#include "starsweep/screens/input/fingers.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

struct Context;

/// A reminder of what some buttons do. One with an action can also be clicked.
struct Prompt {
    std::vector<std::string> buttons;
    std::string label;
    std::function<void()> action{};
};

/// Screens stand in a stack, and only the top one hears the player and sees time pass.
class Screen {
public:
    explicit Screen(Context& shared) : context(shared) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Shown in the window's title.
    virtual std::string name() const = 0;

    /// Returns true to keep the button from also being read as a command.
    virtual bool on_button(const ButtonEvent& /*button*/) { return false; }
    virtual void on_command(Command /*command*/) {}
    virtual void on_pointer() {}
    virtual void on_wheel(int /*steps*/) {}
    virtual void on_text(const std::string& /*text*/) {}
    virtual void on_repeat(const std::string& /*key*/) {}
    virtual void on_away() {}

    /// It has come to the top: for the first time, or again.
    virtual void on_shown() {}

    /// It is leaving the stack, perhaps because the window is closing.
    virtual void on_closed() {}

    virtual void update(Duration /*elapsed*/) {}

    /// A scene fills the window, and is still seen behind the screens above it.
    virtual bool has_scene() const { return false; }
    virtual void draw_scene(const Pen& /*window*/) const {}

    /// The rest, drawn only while on top, in the menus' units.
    virtual void draw(const Pen& /*pen*/) {}

    /// Whether it changes by itself. While nothing does, no frames are drawn.
    virtual bool moving() const { return false; }

    virtual std::vector<Prompt> prompts() { return {}; }

    /// Where on the page the prompts begin.
    virtual float margin() const { return 60; }

    /// Whether it can be laid out on the upright page, in a window that is taller than it is wide.
    virtual bool fits_upright() const { return true; }

    /// The buttons on the glass, if fingers fly a ship on it. Otherwise a finger is a mouse.
    virtual std::optional<std::vector<TouchButton>> touch_buttons() const { return std::nullopt; }

    virtual bool wants_text() const { return false; }

    /// Whether the buttons that are pressed on it fly a ship.
    virtual bool has_ship() const { return false; }

    /// Whether a game is running on it, which the screensaver must not interrupt.
    virtual bool in_action() const { return false; }

    /// Whether the mouse flies a ship on it, and so must not leave the window.
    virtual bool holds_pointer() const { return false; }

    /// The piece to play, or "" for none. With no answer, the screen below decides.
    virtual std::optional<std::string_view> music() const { return std::nullopt; }

protected:
    Context& context;
};

}  // namespace starsweep
