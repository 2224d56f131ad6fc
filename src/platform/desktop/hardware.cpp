#include "hardware.hpp"

#include <filesystem>
#include <string_view>

namespace starsweep {

// Merely asking OpenGL what it is costs a tenth of a second and 70 MiB, so first look for a device.
bool may_have_gpu() {
    const auto present = [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    };
    return std::string_view(SDL_GetPlatform()) != "Linux" || present("/dev/dri") ||
           present("/dev/nvidiactl") || present("/dev/dxg");
}

Uint32 prepare_for_window() {
    return SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN;
}

// SDL recovers from that by itself, and says so with an event.
bool gpu_was_lost() {
    return false;
}

int samples_per_sound_buffer() {
    return 512;  // 12 ms
}

}  // namespace starsweep
