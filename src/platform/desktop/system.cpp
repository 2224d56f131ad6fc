#include "starsweep/platform/system.hpp"

#include <string_view>

#include "starsweep/files/io/disk.hpp"

#include "sdl.hpp"

namespace starsweep {
namespace {

using Text = Handle<char, SDL_free>;

std::string variable(const char* name) {
    const char* value = SDL_getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path assets_folder() {
    const Text base(checked(SDL_GetBasePath(), "find the game's folder"));
    const std::filesystem::path home = path_of(base.get());
    const std::filesystem::path installed = (home / STARSWEEP_INSTALLED_ASSETS).lexically_normal();

    std::error_code ignored;
    const bool is_installed = !std::filesystem::exists(home / "assets" / "sprites", ignored) &&
                              std::filesystem::exists(installed, ignored);
    return is_installed ? installed : home / "assets";
}

bool asset_has_arrived(std::string_view /*name*/) {
    return true;
}

std::optional<std::filesystem::path> default_data_folder(const std::string& program) {
    // An empty variable means "not set", but SDL takes it for the root folder.
    if (std::string_view(SDL_GetPlatform()) == "Linux" && variable("XDG_DATA_HOME").empty()) {
        if (variable("HOME").empty()) {
            return std::nullopt;
        }
        SDL_setenv("XDG_DATA_HOME", (variable("HOME") + "/.local/share").c_str(), 1);
    }

    const Text folder(SDL_GetPrefPath("", program.c_str()));
    return folder ? std::optional(path_of(folder.get())) : std::nullopt;
}

SharedStorage data_storage(const std::filesystem::path& folder) {
    return disk_storage(folder);
}

WebPage* the_web_page() {
    return nullptr;
}

void set_application_id(const char* id) {
    // SDL2 reads the first two, and sdl2-compat the last.
    for (const char* name : {"SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"}) {
        SDL_setenv(name, id, 0);
    }
    SDL_SetHint("SDL_APP_ID", id);
}

void show_error_box(const std::string& message) {
    // SDL would turn SIGTERM into an event, which the box never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Starsweep cannot go on", message.c_str(),
                             nullptr);
}

}  // namespace starsweep
