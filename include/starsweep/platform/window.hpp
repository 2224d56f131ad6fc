// The game's window, and whichever painter suits the machine.
#pragma once

#include <memory>
#include <string>

#include "starsweep/files/saved_file.hpp"
#include "starsweep/files/settings.hpp"
#include "starsweep/view/draw_list.hpp"

namespace starsweep {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

class Window {
public:
    /// Throws if there is no display, unless SDL_VIDEODRIVER asks for a driver that needs none.
    Window(const Settings& settings, Image icon, Notify notify);
    ~Window();

    /// Follows any change to the fullscreen, vsync and renderer settings.
    void apply(const Settings& settings);

    void present(const DrawList& list);

    /// Paints the list as `present` would, and reads the pixels back.
    Image capture(const DrawList& list);

    /// The size to draw at. On a HiDPI display it is larger than the window's size in points.
    PixelSize pixels() const;

    /// The size in points when it was last neither fullscreen nor maximised.
    PixelSize normal_size() const;

    /// Pixels to a point.
    float density() const;

    int refresh_rate() const;
    bool visible() const;
    bool uses_gpu() const;

    /// Whether presenting waits for the display, as far as the driver admits.
    bool synchronised() const;

    void put_pointer(Vec2 pixel);
    void set_title(const std::string& title);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace starsweep
