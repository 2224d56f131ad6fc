#include "window_system.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <tuple>
#include <utility>

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_WINDOWS
#include <dxgi.h>
#endif

namespace starsweep {
namespace {

// Libraries are opened by name, as SDL opens them, so that the game runs where one is missing.
using Library = Handle<void, SDL_UnloadObject>;

template <class Function>
Function* function_in(const Library& library, const char* name) {
    return reinterpret_cast<Function*>(checked(SDL_LoadFunction(library.get(), name), name));
}

[[maybe_unused]] SDL_SysWMinfo native_handles(SDL_Window& window) {
    SDL_SysWMinfo handles{};
    SDL_VERSION(&handles.version);
    SDL_GetWindowWMInfo(&window, &handles);
    return handles;
}

// Longer than the gap between a key's repeats, and shorter than anyone's reaction.
constexpr Uint32 repeat_gap_milliseconds = 100;

}  // namespace

struct WindowSystem::Connection {
    [[noreturn]] void end_program() {
        // Taken first, in case it touches the display and so brings us back here.
        if (const auto say = std::exchange(last_words, nullptr)) {
            say();
        }
        std::_Exit(EXIT_FAILURE);
    }

    Library library;
    std::function<void()> last_words;
    bool forgiving = false;

#ifdef SDL_VIDEO_DRIVER_X11
    static int on_error(Display* /*display*/, XErrorEvent* /*error*/) {
        if (!current->forgiving) {
            current->end_program();
        }
        return 0;
    }

    static int on_hang_up(Display* /*display*/) { current->end_program(); }

    // Puts the spare handlers in Xlib, and keeps those that were there.
    void swap_handlers() {
        spare_on_error =
            function_in<decltype(XSetErrorHandler)>(library, "XSetErrorHandler")(spare_on_error);
        spare_on_hang_up = function_in<decltype(XSetIOErrorHandler)>(
            library, "XSetIOErrorHandler")(spare_on_hang_up);
    }

    static inline Connection* current = nullptr;  // Xlib passes its handlers nothing of ours
    XErrorHandler spare_on_error = on_error;
    XIOErrorHandler spare_on_hang_up = on_hang_up;
#endif
};

WindowSystem::WindowSystem() : connection_(std::make_unique<Connection>()) {
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);

    if (driver_is("wayland")) {
        connection_->library.reset(SDL_LoadObject("libwayland-client.so.0"));
    }
#ifdef SDL_VIDEO_DRIVER_X11
    if (driver_is("x11")) {
        connection_->library.reset(SDL_LoadObject("libX11.so.6"));
        if (connection_->library) {
            Connection::current = connection_.get();
            connection_->swap_handlers();
        }
    }
#endif
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has already found both functions
WindowSystem::~WindowSystem() {
#ifdef SDL_VIDEO_DRIVER_X11
    if (Connection::current == connection_.get()) {
        connection_->swap_handlers();
        Connection::current = nullptr;
    }
#endif
}

void WindowSystem::when_lost(std::function<void()> last_words) {
    connection_->last_words = std::move(last_words);
}

void WindowSystem::check_connection([[maybe_unused]] SDL_Window& window) const {
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    if (driver_is("wayland") && connection_->library) {
        const auto error_of =
            function_in<int(wl_display*)>(connection_->library, "wl_display_get_error");
        wl_display* display = native_handles(window).info.wl.display;
        if (display != nullptr && error_of(display) != 0) {
            connection_->end_program();
        }
    }
#endif
}

void WindowSystem::forgiving_errors(const std::function<void()>& job) {
    connection_->forgiving = true;
    job();
    connection_->forgiving = false;
}

bool WindowSystem::is_fullscreen(SDL_Window& window) const {
#ifdef SDL_VIDEO_DRIVER_X11
    if (const Library& xlib = connection_->library; xlib && driver_is("x11")) {
        const auto x11 = native_handles(window).info.x11;
        const auto atom = [&](const char* name) {
            return function_in<decltype(XInternAtom)>(xlib, "XInternAtom")(x11.display, name, 0);
        };

        constexpr long most_states = 64;
        Atom type = 0;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left_over = 0;
        unsigned char* bytes = nullptr;
        function_in<decltype(XGetWindowProperty)>(xlib, "XGetWindowProperty")(
            x11.display, x11.window, atom("_NET_WM_STATE"), 0, most_states, 0, XA_ATOM, &type,
            &bits, &count, &left_over, &bytes);

        const std::span states(reinterpret_cast<const Atom*>(bytes), count);
        const bool found = std::ranges::count(states, atom("_NET_WM_STATE_FULLSCREEN")) > 0;
        function_in<decltype(XFree)>(xlib, "XFree")(bytes);
        return found;
    }
#endif
    return (SDL_GetWindowFlags(&window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void WindowSystem::allow_screensaver([[maybe_unused]] SDL_Window& window) const {
    SDL_EnableScreenSaver();

#ifdef SDL_VIDEO_DRIVER_X11
    // Where no desktop answers on D-Bus, SDL suspends X11's own screensaver and never resumes it.
    if (Library saver(driver_is("x11") ? SDL_LoadObject("libXss.so.1") : nullptr); saver) {
        Display* display = native_handles(window).info.x11.display;
        int unused = 0;
        if (function_in<int(Display*, int*, int*)>(saver, "XScreenSaverQueryExtension")(
                display, &unused, &unused) != 0) {
            function_in<void(Display*, int)>(saver, "XScreenSaverSuspend")(display, 0);
        }
        std::ignore = saver.release();  // Xlib will call it again as the display closes
    }
#endif
}

// The system's own message about a key comes just before the event that SDL makes of it.
void NativeKeys::follow(const SDL_Event& event) {
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        focused_at_ = event.window.timestamp;
    }
    if (event.type != SDL_SYSWMEVENT) {
        return;
    }

    [[maybe_unused]] const SDL_SysWMmsg& message = *event.syswm.msg;
    next_is_early_ = false;
    at_escape_place_ = false;
#ifdef SDL_VIDEO_DRIVER_X11
    if (message.subsystem == SDL_SYSWM_X11) {
        const XEvent& native = message.msg.x11.event;
        if (native.type == KeymapNotify) {  // which follows every gain of the focus
            for (std::size_t key = 8; key < down_.size(); ++key) {
                down_[key] = (native.xkeymap.key_vector[key / 8] >> key % 8 & 1) != 0;
            }
        } else if (native.type == KeyRelease) {
            down_[native.xkey.keycode % down_.size()] = false;
        } else if (native.type == KeyPress) {
            constexpr unsigned escape_place = 9;
            next_is_early_ = down_[native.xkey.keycode % down_.size()];
            at_escape_place_ = native.xkey.keycode == escape_place;
        }
    }
#endif
#ifdef SDL_VIDEO_DRIVER_WINDOWS
    const auto& native = message.msg.win;
    next_is_early_ = (native.msg == WM_KEYDOWN || native.msg == WM_SYSKEYDOWN) &&
                     (HIWORD(native.lParam) & KF_REPEAT) != 0;
#endif
}

bool NativeKeys::was_already_down(const SDL_KeyboardEvent& press) const {
    // macOS passes on no messages, so there it is judged by the time.
    return driver_is("cocoa") ? press.timestamp - focused_at_ < repeat_gap_milliseconds
                              : next_is_early_;
}

bool driver_is(std::string_view name) {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && name == driver;
}

// Under Xwayland a warp seems to work, until the mouse next moves.
bool can_warp_pointer() {
    const char* socket = SDL_getenv("WAYLAND_DISPLAY");
    const char* session = SDL_getenv("XDG_SESSION_TYPE");
    const bool on_wayland = (socket != nullptr && *socket != '\0') ||
                            (session != nullptr && std::string_view(session) == "wayland");
    return !driver_is("wayland") && !driver_is("emscripten") && !(driver_is("x11") && on_wayland);
}

std::string direct3d_adapter([[maybe_unused]] SDL_Window& window) {
    std::string name;
#ifdef SDL_VIDEO_DRIVER_WINDOWS
    int index = 0;
    int output = 0;
    SDL_DXGIGetOutputInfo(SDL_GetWindowDisplayIndex(&window), &index, &output);

    const Library dxgi(checked(SDL_LoadObject("dxgi.dll"), "identify the GPU"));
    const auto create = function_in<decltype(CreateDXGIFactory)>(dxgi, "CreateDXGIFactory");
    if (IDXGIFactory* factory = nullptr; SUCCEEDED(create(IID_PPV_ARGS(&factory)))) {
        if (IDXGIAdapter* adapter = nullptr;
            SUCCEEDED(factory->EnumAdapters(std::max(index, 0), &adapter))) {
            DXGI_ADAPTER_DESC facts{};
            adapter->GetDesc(&facts);
            const Handle<char, SDL_free> text(SDL_iconv_wchar_utf8(facts.Description));
            name = text ? text.get() : "";
            adapter->Release();
        }
        factory->Release();
    }
#endif
    return name;
}

}  // namespace starsweep
