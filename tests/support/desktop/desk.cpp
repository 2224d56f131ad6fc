#include "support/desktop/desk.hpp"

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>

namespace starsweep {
namespace {

constexpr int screen_width = 1600;
constexpr int screen_height = 1000;

std::string output_of(Words command) {
    Process process(std::move(command));
    process.wait();
    const std::string output = process.output();
    return output.substr(0, output.find_last_not_of('\n') + 1);
}

void require(bool done, const std::string& what) {
    if (!done) {
        throw std::runtime_error("gave up waiting for " + what);
    }
}

}  // namespace

Desk::Desk()
    : server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               "1600x1000x24", "-fbdir", screen_.path()}) {
    require(eventually([this] { return server_.output().ends_with('\n'); }), "Xvfb");
    setenv("DISPLAY", (":" + std::to_string(std::stoi(server_.output()))).c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_SESSION_TYPE");

    // A request that reaches Openbox as it starts can lie unread until the next one comes, and a
    // window would wait for ever to be shown. So it is asked until it has answered once.
    manager_.emplace(Words{"HOME=" + screen_.path().string(), "openbox", "--sm-disable"});
    require(eventually([] {
                hands({"set_num_desktops", "7"});
                return hands({"get_num_desktops"}) == "7";
            }),
            "openbox");
    hands({"mousemove", "0", "0"});
}

Process& Desk::launch(const Words& arguments, Words environment) {
    environment.insert(environment.end(), {game_program, "--data-dir", data.path()});
    environment.insert(environment.end(), arguments.begin(), arguments.end());
    game_.emplace(environment);

    const bool opened = eventually([this] {
        window = hands({"getactivewindow"});
        return hands({"getwindowname", window}).starts_with("Starsweep - ");
    });
    require(opened, "the game's window. It said: " + game_->errors());
    return *game_;
}

void Desk::start_wayland() {
    setenv("XDG_RUNTIME_DIR", screen_.path().c_str(), 1);
    compositor_.emplace(Words{"weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                              "--scale=2", "--width=800", "--height=500", "--socket=weston",
                              "--idle-time=0"});
    require(eventually([this] {
                window = hands({"getactivewindow"});
                return !window.empty() && std::filesystem::exists(screen_ / "weston");
            }),
            "Weston");
    setenv("WAYLAND_DISPLAY", "weston", 1);
    setenv("SDL_VIDEODRIVER", "wayland", 1);
}

void Desk::lose_display() {
    (compositor_ ? *compositor_ : server_).signal(SIGTERM);
}

void Desk::change_state(const std::string& change) const {
    output_of({"wmctrl", "-i", "-r", window, "-b", change});
}

std::string Desk::properties() const {
    return output_of({"LC_ALL=C", "xprop", "-id", window});
}

std::string Desk::hands(Words arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    return output_of(arguments);
}

bool Desk::shows(const std::string& screen) const {
    return eventually([&] { return hands({"getwindowname", window}) == "Starsweep - " + screen; });
}

PixelRect Desk::area() const {
    const std::string facts = output_of({"LC_ALL=C", "xwininfo", "-id", window});
    const auto fact = [&facts](const std::string& name) {
        return std::stoi(facts.substr(facts.find(name) + name.size()));
    };
    return {fact("Absolute upper-left X:"), fact("Absolute upper-left Y:"), fact("Width:"),
            fact("Height:")};
}

Image Desk::look() const {
    const PixelRect seen = shared_part(area(), {0, 0, screen_width, screen_height});

    // Xvfb's file ends with the screen's pixels.
    const std::string file = contents_of(screen_ / "Xvfb_screen0");
    const char* pixels = file.data() + file.size() - std::size_t{4} * screen_width * screen_height;
    Image image(seen.width, seen.height);
    for (int y = 0; y < seen.height; ++y) {
        std::memcpy(&image.at(0, y), pixels + 4 * ((seen.y + y) * screen_width + seen.x),
                    4 * seen.width);
    }
    return image;
}

Patch find_pixels(const Image& image, const PixelRect& area, bool (*wanted)(int, int, int)) {
    Patch patch;
    double sum = 0;
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            const auto pixel = static_cast<int>(image.at(x, y) & 0xffffff);
            if (wanted(pixel >> 16, pixel >> 8 & 0xff, pixel & 0xff)) {
                ++patch.count;
                sum += x;
            }
        }
    }
    patch.middle_x = static_cast<float>(sum / std::max(patch.count, 1));
    return patch;
}

}  // namespace starsweep
