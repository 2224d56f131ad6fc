// A desktop of the test's own: Xvfb, a window manager, and xdotool for hands.
#pragma once

#include <optional>

#include "starsweep/view/draw/draw_list.hpp"

#include "support/desktop/process.hpp"

namespace starsweep {

class Desk {
public:
    /// Also points this process at the new display.
    Desk();

    /// Starts the game with `data` as its data folder, and waits until its window has the focus.
    Process& launch(const Words& arguments, Words environment = {});

    /// Starts Weston, at 200%, in a window that fills the screen. From then on this process and
    /// those that it starts use Wayland, and `window` is Weston's.
    void start_wayland();

    /// Ends Weston if it is running, and otherwise the X server.
    void lose_display();

    /// Has the window manager "add" or "remove" a state of the window, such as "fullscreen".
    void change_state(const std::string& change) const;

    /// The window's properties, as xprop lists them.
    std::string properties() const;

    /// Where the window is on the screen, without its frame.
    PixelRect area() const;

    /// Runs xdotool, and gives what it printed.
    static std::string hands(Words arguments);

    /// Waits for the game's title to name a screen.
    bool shows(const std::string& screen) const;

    /// The game's window as it is on the screen.
    Image look() const;

    Scratch data;
    std::string window;

private:
    Scratch screen_;
    Process server_;
    std::optional<Process> manager_;
    std::optional<Process> compositor_;
    std::optional<Process> game_;
};

/// Where in an area the pixels that pass a test are, and how many.
struct Patch {
    int count = 0;
    float middle_x = 0;
};

Patch find_pixels(const Image& image, const PixelRect& area,
                  bool (*wanted)(int red, int green, int blue));

}  // namespace starsweep
