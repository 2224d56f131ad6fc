// The game's window, and whichever painter suits the machine.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "starsweep/core/executor.hpp"
#include "starsweep/files/io/saved_file.hpp"
#include "starsweep/files/profile/settings.hpp"
#include "starsweep/view/draw/draw_list.hpp"

namespace starsweep {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// The size and place are in points, as they last were when it was neither fullscreen nor
/// maximised.
struct Placement {
    PixelSize size{};
    std::optional<int> x{};
    std::optional<int> y{};
    bool maximised = false;
    bool fullscreen = false;

    bool operator==(const Placement&) const = default;
};

/// Whether a graphics driver of this name has no GPU behind it.
bool is_software_driver(std::string_view name);

class Window {
public:
    /// Throws if there is no display, unless SDL_VIDEODRIVER asks for a driver that needs none.
    /// If the display is lost, `last_words` is called and the program ends there and then.
    Window(const Settings& settings, Image icon, Notify notify,
           std::function<void()> last_words = {}, Executor executor = {});
    ~Window();

    /// Follows any change to the fullscreen, vsync and renderer settings.
    void apply(const Settings& settings);

    void present(const DrawList& list);

    /// Paints the list as `present` would, and reads the pixels back.
    Image capture(const DrawList& list);

    /// The size to draw at. On a HiDPI display it is larger than the window's size in points.
    PixelSize pixels() const;

    /// Where the player and the desktop have put it. Ask every frame: a move counts only once it
    /// has lasted a moment, unless it is wanted `at_once`.
    Placement placement(bool at_once = false);

    /// Pixels to a point.
    float density() const;

    int refresh_rate() const;
    bool visible() const;
    bool uses_gpu() const;

    /// Whether presenting waits for the display, as far as the driver admits.
    bool synchronised() const;

    /// Holds off the screensaver, or lets it come.
    void keep_awake(bool awake);

    void set_title(const std::string& title);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace starsweep
