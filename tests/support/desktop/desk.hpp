// A desktop of the test's own: Xvfb, a window manager, and xdotool for hands.
#pragma once

#include <optional>

#include "starsweep/view/draw_list.hpp"

#include "support/desktop/process.hpp"

namespace starsweep {

class Desk {
public:
    /// Also points this process at the new display.
    Desk();

    /// Starts the game with `data` as its data folder, and waits until its window has the focus.
    Process& launch(const Words& arguments, Words environment = {});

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
