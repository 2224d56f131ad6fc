// The player's options, and their form in settings.toml.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "starsweep/files/io/document.hpp"
#include "starsweep/files/profile/bindings.hpp"

namespace starsweep {

constexpr int settings_version = 2;

enum class Renderer { automatic, gpu, cpu };

constexpr std::array<std::string_view, 3> renderer_names{"auto", "gpu", "cpu"};
constexpr int slowest_game_speed = 50;
constexpr int smallest_window_width = 640;
constexpr int smallest_window_height = 480;

struct Settings {
    bool fullscreen = false;
    bool vsync = true;
    Renderer renderer = Renderer::automatic;
    bool frame_counter = false;
    int window_width = 1280;
    int window_height = 720;
    std::optional<int> window_x{};  ///< with no place, the window is centred
    std::optional<int> window_y{};
    bool maximised = false;

    int music_volume = 50;  ///< volumes and the speed are percentages
    int effects_volume = 100;
    int game_speed = 100;
    bool auto_fire = false;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;

    std::string name = "PILOT";  ///< the last one entered for a score
    Bindings bindings{};

    bool operator==(const Settings&) const = default;
};

/// A bad value is named in `problems` and takes its default; the others are kept.
Settings read_settings(const Value& document, const ButtonNames& buttons, Problems& problems);

std::string write_settings(const Settings& settings);

}  // namespace starsweep
