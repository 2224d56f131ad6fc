// frame/CONTENDER/COUNT: a 1280 by 720 frame of a backdrop and COUNT moving, soft-edged sprites of
// 32 by 32, half of them added as light. Nothing is presented.
#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include <SDL.h>
#include <fmt/format.h>

#include "starsweep/core/random.hpp"
#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/field/backdrop.hpp"

#include "benchmarks.hpp"

namespace starsweep {
namespace {

constexpr int width = 1280;
constexpr int height = 720;
constexpr int side = 32;
constexpr std::array<std::string_view, 4> sprites{"bullet-orb", "enemy-mine", "enemy-skiff",
                                                  "pickup-power"};

// Rounding differs from painter to painter, and adds up where many sprites overlap.
constexpr double greatest_mean_difference = 3;

class Scene {
public:
    Scene(std::int64_t count, std::uint64_t seed) {
        Random random(seed);
        while (std::ssize(starts_) < count) {
            const auto x = static_cast<int>(random.whole(0, width));
            starts_.push_back({x, static_cast<int>(random.whole(0, height))});
        }
    }

    // Calls `draw(sprite, corner, added)` for each.
    template <class Draw>
    void each(int frame, Draw draw) const {
        for (std::size_t index = 0; index < starts_.size(); ++index) {
            draw(index / 2 % sprites.size(),
                 SDL_Point{starts_[index].x - side / 2,
                           (starts_[index].y + frame) % height - side / 2},
                 index % 2 == 1);
        }
    }

private:
    std::vector<SDL_Point> starts_;
};

// Through the pen, the image cache, the draw list and the painter, as the game does it.
struct Ours {
    void draw(const Scene& scene, int frame) {
        DrawList list;
        images.begin_frame(width, height);
        const Pen pen(list, images, width, height);

        draw_nebula(pen, "classic");
        scene.each(frame, [&](std::size_t sprite, SDL_Point corner, bool added) {
            const Vec2 centre = Vec2{static_cast<float>(corner.x), static_cast<float>(corner.y)} +
                                half({side, side});
            pen.sprite({.name = sprites[sprite],
                        .size = {side, side},
                        .offset = centre,
                        .luminous = added});
        });
        painter.paint(list, window.pixels.data(), width, height, width * 4);
    }

    std::unique_ptr<Rasteriser> rasteriser = make_rasteriser(assets_folder());
    ImageCache images{*rasteriser};
    CpuPainter painter;
    Image window{width, height};
};

// One of SDL's renderers, with batching on and a static texture for each sprite and blend mode.
class Theirs {
public:
    Theirs(const char* driver, Rasteriser& rasteriser) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_InitSubSystem(SDL_INIT_VIDEO);
        window_ = SDL_CreateWindow("", 0, 0, width, height, 0);
        renderer_ = SDL_CreateRenderer(window_, -1, 0);

        SDL_RendererInfo info{};
        working =
            SDL_GetRendererInfo(renderer_, &info) == 0 && std::string_view(info.name) == driver;
        backdrop_ = texture_of(rasteriser.asset("backdrops/classic.jpg", width, height, Fit::cover),
                               SDL_BLENDMODE_NONE);
        for (const std::string_view name : sprites) {
            const Image image =
                rasteriser.asset(fmt::format("sprites/{}.svg", name), side, side, Fit::inside);
            textures_.push_back(
                {texture_of(image, SDL_BLENDMODE_BLEND), texture_of(image, SDL_BLENDMODE_ADD)});
        }
    }

    Theirs(const Theirs&) = delete;
    Theirs& operator=(const Theirs&) = delete;

    ~Theirs() {
        SDL_DestroyRenderer(renderer_);
        SDL_DestroyWindow(window_);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    // Reading one pixel back makes the renderer finish.
    void draw(const Scene& scene, int frame) {
        SDL_RenderCopy(renderer_, backdrop_, nullptr, nullptr);
        scene.each(frame, [this](std::size_t sprite, SDL_Point corner, bool added) {
            const SDL_Rect target{corner.x, corner.y, side, side};
            SDL_RenderCopy(renderer_, textures_[sprite][added ? 1 : 0], nullptr, &target);
        });
        read(1, 1);
    }

    Image read(int columns, int rows) {
        Image image(columns, rows);
        const SDL_Rect area{0, 0, columns, rows};
        SDL_RenderReadPixels(renderer_, &area, SDL_PIXELFORMAT_ARGB8888, image.pixels.data(),
                             columns * 4);
        return image;
    }

    bool working = false;

private:
    // SDL's own blend modes want straight alpha.
    SDL_Texture* texture_of(Image image, SDL_BlendMode blend) {
        for (std::uint32_t& pixel : image.pixels) {
            const std::uint32_t alpha = std::max(pixel >> 24, 1U);
            const auto straight = [&](int shift) {
                return std::min((pixel >> shift & 0xff) * 255 / alpha, 255U) << shift;
            };
            pixel = (pixel & 0xff000000) | straight(16) | straight(8) | straight(0);
        }

        const Uint32 format =
            blend == SDL_BLENDMODE_NONE ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
        SDL_Texture* texture = SDL_CreateTexture(renderer_, format, SDL_TEXTUREACCESS_STATIC,
                                                 image.width, image.height);
        SDL_UpdateTexture(texture, nullptr, image.pixels.data(), image.width * 4);
        SDL_SetTextureBlendMode(texture, blend);
        return texture;
    }

    SDL_Window* window_;
    SDL_Renderer* renderer_;
    SDL_Texture* backdrop_;
    std::vector<std::array<SDL_Texture*, 2>> textures_;  // which go with the renderer
};

double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        for (const int shift : {0, 8, 16}) {
            sum += std::abs(static_cast<int>(a.pixels[index] >> shift & 0xff) -
                            static_cast<int>(b.pixels[index] >> shift & 0xff));
        }
    }
    return sum / 3 / static_cast<double>(a.pixels.size());
}

template <class Painter>
void time_frames(benchmark::State& state, Painter& painter, const Scene& scene) {
    int frame = 0;
    painter.draw(scene, frame);
    for ([[maybe_unused]] auto iteration : state) {
        painter.draw(scene, ++frame);
    }
}

void ours(benchmark::State& state, std::uint64_t seed) {
    Ours painter;
    time_frames(state, painter, Scene(state.range(0), seed));
}

void theirs(benchmark::State& state, const char* driver, std::uint64_t seed) {
    const Scene scene(state.range(0), seed);
    Ours reference;
    Theirs painter(driver, *reference.rasteriser);
    if (!painter.working) {
        return fail(state,
                    "SDL cannot start this renderer here; it needs a display, such as xvfb-run's");
    }

    time_frames(state, painter, scene);
    painter.draw(scene, 0);
    reference.draw(scene, 0);
    if (mean_difference(painter.read(width, height), reference.window) > greatest_mean_difference) {
        fail(state, "its picture is not ours");
    }
}

}  // namespace

void register_sprites(std::uint64_t seed) {
    using benchmark::RegisterBenchmark;
    for (auto* timing : {RegisterBenchmark("frame/starsweep", ours, seed),
                         RegisterBenchmark("frame/sdl_software", theirs, "software", seed),
                         RegisterBenchmark("frame/sdl_opengl", theirs, "opengl", seed)}) {
        timing->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
    }
}

}  // namespace starsweep
