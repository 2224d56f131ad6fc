// The calls that the web page makes to the game. The browser owns the loop, so there is no `main`.
#include <functional>
#include <iostream>
#include <optional>
#include <sstream>

#include "starsweep/app/application.hpp"
#include "starsweep/app/headless.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/platform/system.hpp"

namespace starsweep {
namespace {

// It must outlive each call, and the page has nowhere else to keep it.
std::optional<Application> application;

// Returns false if it failed, and then the game is over and the page says why.
bool attempt(const std::function<void()>& job) {
    try {
        job();
        return true;
    } catch (const std::exception& error) {
        show_error_box(error.what());
        return false;
    }
}

void hear(const Event& event) {
    attempt([&event] { application->hear(event); });
}

}  // namespace

extern "C" {

bool starsweep_start() {
    return attempt([] { application.emplace(Request(), std::cerr, Executor(Threads::none)); });
}

bool starsweep_frame() {
    return attempt([] { application->frame(); });
}

void starsweep_away() {
    hear(AwayEvent{});
}

void starsweep_expose() {
    hear(ExposeEvent{});
}

/// Escape frees the pointer, and the browser keeps the key to itself.
void starsweep_pointer_freed() {
    if (application->context().screens.top().holds_pointer()) {
        hear(AwayEvent{});
    }
}

/// SDL passes on only the first three.
void starsweep_mouse_button(const char* name, bool down) {
    hear(ButtonEvent{Device::mouse, name, down});
}

void starsweep_drop(const char* path) {
    hear(DropEvent{path_of(path)});
}

void starsweep_warn(const char* message) {
    application->context().notices.warn(message);
}

bool starsweep_in_action() {
    return application->context().screens.top().in_action();
}

/// What `starsweep replay --verify` prints, on both its streams. It lasts until the next call.
const char* starsweep_verify(const char* path) {
    static std::string report;
    std::ostringstream out;
    try {
        verify(path_of(path), all_modes(), out);
    } catch (const std::exception& error) {
        out << error.what() << '\n';
    }
    report = out.str();
    return report.c_str();
}
}

}  // namespace starsweep
