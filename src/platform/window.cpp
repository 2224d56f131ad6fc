#include "starsweep/platform/window.hpp"

#include <atomic>
#include <optional>
#include <utility>

#include "starsweep/platform/cpu_painter.hpp"

#include "cpu_screen.hpp"
#include "gpu_painter.hpp"
#include "hardware.hpp"
#include "placer.hpp"
#include "window_system.hpp"

namespace starsweep {
namespace {

// The player's own environment variables overrule these.
Subsystem start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");

    // Otherwise sdl2-compat counts in pixels, and on a 200% display the window is half its size.
    // It sets this hint itself as it starts, so ours must outrank that.
    if (const char* hint = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"; SDL_getenv(hint) == nullptr) {
        SDL_SetHintWithPriority(hint, "0", SDL_HINT_OVERRIDE);
    }
    return Subsystem(SDL_INIT_VIDEO);
}

// With no display SDL picks a driver that shows nothing, and the game would run unseen.
void require_display(const Subsystem& video) {
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool chosen = asked != nullptr && *asked != '\0';
    if (!video.running() ||
        (!chosen && (driver_is("offscreen") || driver_is("dummy") || driver_is("evdev")))) {
        throw std::runtime_error(
            "there is no display to open a window on. "
            "To run a game without one, use `starsweep simulate`.");
    }
}

}  // namespace

struct Window::Parts {
    Parts(const Settings& first, Image window_icon, Notify tell, std::function<void()> last_words,
          Executor executor)
        : settings(first),
          icon(std::move(window_icon)),
          notify(std::move(tell)),
          placer(first),
          cpu(std::move(executor)) {
        require_display(video);
        system.when_lost(std::move(last_words));
        open();
        SDL_AddEventWatch(watch_for_lost_textures, &textures_lost);
    }

    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() { SDL_DelEventWatch(watch_for_lost_textures, &textures_lost); }

    static int watch_for_lost_textures(void* flag, SDL_Event* event) {
        if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
            *static_cast<std::atomic<bool>*>(flag) = true;
        }
        return 0;
    }

    void open() {
        const Renderer wanted = settings.renderer;
        if (wanted == Renderer::gpu || (wanted == Renderer::automatic && may_have_gpu())) {
            system.forgiving_errors([this] { try_gpu(); });
            if (gpu) {
                return show();
            }
        }
        open_for_cpu();
    }

    // If it fails, it leaves no window behind.
    void try_gpu() {
        const bool insisted = settings.renderer == Renderer::gpu;
        try {
            create_window();
            gpu.emplace(*window);
            SDL_RenderSetVSync(gpu->renderer(), settings.vsync ? 1 : 0);
            if (insisted || !gpu->is_emulated()) {
                return;
            }
        } catch (const std::runtime_error& error) {
            if (insisted) {
                notify(std::string("Using the CPU renderer: ") + error.what());
            }
        }
        gpu.reset();
        window.reset();
    }

    void open_for_cpu() {
        // X11 can show plain memory directly. Without this SDL would send it through OpenGL.
        if (driver_is("x11")) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        create_window();
        cpu_screen.emplace(*window);
        show();
    }

    // A window that has had a renderer cannot have a surface, so each painter gets a new one.
    void create_window() {
        gpu.reset();
        cpu_screen.reset();
        window.reset();

        const SDL_Rect area = placer.area();
        window.reset(checked(
            SDL_CreateWindow("Starsweep", area.x, area.y, area.w, area.h, prepare_for_window()),
            "open a window"));
    }

    void show() {
        const Surface picture(SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width,
                                                                 icon.height, 32, icon.width * 4,
                                                                 SDL_PIXELFORMAT_ARGB8888));
        SDL_SetWindowIcon(window.get(), picture.get());
        placer.show(*window);
    }

    void paint_with_gpu(const DrawList& list) {
        if (textures_lost.exchange(false)) {
            gpu->forget_textures();
        }
        gpu->paint(list);
    }

    Subsystem video = start_video();
    WindowSystem system;
    Settings settings;
    Image icon;
    Notify notify;
    Placer placer;
    Handle<SDL_Window, SDL_DestroyWindow> window;
    std::optional<GpuPainter> gpu;
    std::optional<CpuScreen> cpu_screen;  // whenever there is no `gpu`
    CpuPainter cpu;
    std::atomic<bool> textures_lost = false;
};

Window::Window(const Settings& settings, Image icon, Notify notify,
               std::function<void()> last_words, Executor executor)
    : parts_(std::make_unique<Parts>(settings, std::move(icon), std::move(notify),
                                     std::move(last_words), std::move(executor))) {}

Window::~Window() = default;

void Window::apply(const Settings& settings) {
    if (settings == parts_->settings) {
        return;
    }

    const Settings before = std::exchange(parts_->settings, settings);
    if (settings.renderer != before.renderer) {
        parts_->open();
    }
    if (settings.fullscreen != before.fullscreen) {
        parts_->placer.set_fullscreen(*parts_->window, settings.fullscreen);
    }
    if (settings.vsync != before.vsync && parts_->gpu) {
        SDL_RenderSetVSync(parts_->gpu->renderer(), settings.vsync ? 1 : 0);
    }
}

void Window::present(const DrawList& list) {
    if (parts_->gpu && gpu_was_lost()) {
        parts_->open();
    }
    if (parts_->gpu) {
        try {
            parts_->paint_with_gpu(list);
            return SDL_RenderPresent(parts_->gpu->renderer());
        } catch (const std::runtime_error& error) {
            // On a very large screen, a picture may be more than the GPU can hold.
            parts_->notify(std::string("Using the CPU renderer: ") + error.what());
            parts_->open_for_cpu();
        }
    }

    parts_->cpu_screen->present(list, parts_->cpu);
}

Image Window::capture(const DrawList& list) {
    const PixelSize size = pixels();
    if (!parts_->gpu) {
        return parts_->cpu.paint(list, size.width, size.height);
    }

    Image image(size.width, size.height);
    parts_->paint_with_gpu(list);
    SDL_RenderReadPixels(parts_->gpu->renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888,
                         image.pixels.data(), size.width * 4);
    return image;
}

PixelSize Window::pixels() const {
    PixelSize size;
    if (parts_->gpu) {
        SDL_GetRendererOutputSize(parts_->gpu->renderer(), &size.width, &size.height);
    } else {
        size = parts_->cpu_screen->pixels();
    }
    return size;
}

Placement Window::placement(bool at_once) {
    parts_->system.check_connection(*parts_->window);
    parts_->placer.follow(*parts_->window, parts_->system, at_once);
    parts_->settings.fullscreen = parts_->placer.placement().fullscreen;
    return parts_->placer.placement();
}

float Window::density() const {
    int points = 1;
    SDL_GetWindowSize(parts_->window.get(), &points, nullptr);
    return static_cast<float>(pixels().width) / static_cast<float>(points);
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(parts_->window.get()) &
            (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

bool Window::uses_gpu() const {
    return parts_->gpu.has_value();
}

bool Window::synchronised() const {
    return uses_gpu() && parts_->settings.vsync;
}

void Window::keep_awake(bool awake) {
    if (awake == (SDL_IsScreenSaverEnabled() == SDL_TRUE)) {
        awake ? SDL_DisableScreenSaver() : parts_->system.allow_screensaver(*parts_->window);
    }
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(parts_->window.get())) {
        SDL_SetWindowTitle(parts_->window.get(), title.c_str());
    }
}

}  // namespace starsweep
