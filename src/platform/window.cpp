#include "starsweep/platform/window.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <optional>
#include <utility>

#include "starsweep/platform/cpu_painter.hpp"

#include "gpu_painter.hpp"

namespace starsweep {
namespace {

bool driver_is(std::string_view name) {
    return name == SDL_GetCurrentVideoDriver();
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

// Merely asking OpenGL what it is costs a tenth of a second and 70 MiB, so first look for a device.
bool may_have_gpu() {
    const auto present = [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    };
    return std::string_view(SDL_GetPlatform()) != "Linux" || present("/dev/dri") ||
           present("/dev/nvidiactl") || present("/dev/dxg");
}

PixelSize fitted_to_display(PixelSize size) {
    SDL_Rect room{0, 0, size.width, size.height};
    if (!driver_is("dummy") && !driver_is("offscreen")) {
        SDL_GetDisplayUsableBounds(0, &room);
    }
    return {std::min(std::max(size.width, smallest_window_width), room.w),
            std::min(std::max(size.height, smallest_window_height), room.h)};
}

}  // namespace

struct Window::Parts {
    Parts(const Settings& first, Image window_icon, Notify tell)
        : settings(first), icon(std::move(window_icon)), notify(std::move(tell)) {
        require_display(video);
        normal_size = fitted_to_display({settings.window_width, settings.window_height});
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
            try {
                create_window();
                gpu.emplace(*window);
                SDL_RenderSetVSync(gpu->renderer(), settings.vsync ? 1 : 0);
                if (wanted == Renderer::gpu || !gpu->is_emulated()) {
                    return show();
                }
            } catch (const std::runtime_error& error) {
                if (wanted == Renderer::gpu) {
                    notify(std::string("Using the CPU renderer: ") + error.what());
                }
            }
        }

        open_for_cpu();
    }

    void open_for_cpu() {
        // X11 can show plain memory directly. Without this SDL would send it through OpenGL.
        if (driver_is("x11")) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        create_window();
        show();
    }

    // A window that has had a renderer cannot have a surface, so each painter gets a new one.
    void create_window() {
        gpu.reset();
        window.reset(checked(
            SDL_CreateWindow("Starsweep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             normal_size.width, normal_size.height,
                             SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN),
            "open a window"));
    }

    void show() {
        const Surface picture(SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.width,
                                                                 icon.height, 32, icon.width * 4,
                                                                 SDL_PIXELFORMAT_ARGB8888));
        SDL_SetWindowIcon(window.get(), picture.get());
        SDL_SetWindowMinimumSize(window.get(), std::min(smallest_window_width, normal_size.width),
                                 std::min(smallest_window_height, normal_size.height));
        SDL_ShowWindow(window.get());
        set_fullscreen();
    }

    void set_fullscreen() const {
        SDL_SetWindowFullscreen(window.get(),
                                settings.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

    bool has(Uint32 flags) const { return (SDL_GetWindowFlags(window.get()) & flags) != 0; }

    SDL_Surface& surface() const {
        return *checked(SDL_GetWindowSurface(window.get()), "draw in the window");
    }

    void paint_with_gpu(const DrawList& list) {
        if (textures_lost.exchange(false)) {
            gpu->forget_textures();
        }
        gpu->paint(list);
    }

    void paint_with_cpu(const DrawList& list) {
        SDL_Surface& target = surface();
        const Uint32 format = target.format->format;
        if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
            cpu.paint(list, static_cast<Uint32*>(target.pixels), target.w, target.h, target.pitch);
        } else {
            const Image frame = cpu.paint(list, target.w, target.h);
            SDL_ConvertPixels(target.w, target.h, SDL_PIXELFORMAT_RGB888, frame.pixels.data(),
                              target.w * 4, format, target.pixels, target.pitch);
        }
    }

    Subsystem video{SDL_INIT_VIDEO};
    Settings settings;
    Image icon;
    Notify notify;
    PixelSize normal_size;
    Handle<SDL_Window, SDL_DestroyWindow> window;
    std::optional<GpuPainter> gpu;
    CpuPainter cpu;
    std::atomic<bool> textures_lost = false;
};

Window::Window(const Settings& settings, Image icon, Notify notify)
    : parts_(std::make_unique<Parts>(settings, std::move(icon), std::move(notify))) {}

Window::~Window() = default;

void Window::apply(const Settings& settings) {
    if (!parts_->has(SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED) &&
        !parts_->settings.fullscreen) {
        SDL_GetWindowSize(parts_->window.get(), &parts_->normal_size.width,
                          &parts_->normal_size.height);
    }
    if (settings == parts_->settings) {
        return;
    }

    const Settings before = std::exchange(parts_->settings, settings);
    if (settings.renderer != before.renderer) {
        parts_->open();
    }
    if (settings.fullscreen != before.fullscreen) {
        parts_->set_fullscreen();
    }
    if (settings.vsync != before.vsync && parts_->gpu) {
        SDL_RenderSetVSync(parts_->gpu->renderer(), settings.vsync ? 1 : 0);
    }
}

void Window::present(const DrawList& list) {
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

    parts_->paint_with_cpu(list);
    SDL_UpdateWindowSurface(parts_->window.get());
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
        size = {parts_->surface().w, parts_->surface().h};
    }
    return size;
}

PixelSize Window::normal_size() const {
    return parts_->normal_size;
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
    return !parts_->has(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool Window::uses_gpu() const {
    return parts_->gpu.has_value();
}

bool Window::synchronised() const {
    return uses_gpu() && parts_->settings.vsync;
}

void Window::put_pointer(Vec2 pixel) {
    const Vec2 point = pixel * (1 / density());
    SDL_WarpMouseInWindow(parts_->window.get(), static_cast<int>(point.x),
                          static_cast<int>(point.y));
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(parts_->window.get())) {
        SDL_SetWindowTitle(parts_->window.get(), title.c_str());
    }
}

}  // namespace starsweep
