#include "gpu_painter.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "starsweep/platform/window.hpp"

#include "window_system.hpp"

namespace starsweep {
namespace {

// SDL's own blend modes expect straight alpha; ours is premultiplied.
SDL_BlendMode blend_mode(Blend blend) {
    constexpr std::array kept{SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDFACTOR_ONE,
                              SDL_BLENDFACTOR_ZERO};
    const SDL_BlendFactor behind = kept[static_cast<std::size_t>(blend)];
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, behind, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, behind, SDL_BLENDOPERATION_ADD);
}

std::string_view name_of_renderer(SDL_Renderer* renderer) {
    SDL_RendererInfo facts{};
    return SDL_GetRendererInfo(renderer, &facts) == 0 ? facts.name : "";
}

}  // namespace

bool is_software_driver(std::string_view name) {
    constexpr std::array emulators{"llvmpipe",    "softpipe",        "Software", "SwiftShader",
                                   "GDI Generic", "Microsoft Basic", "WARP"};
    return std::ranges::any_of(emulators, [name](std::string_view emulator) {
        return name.find(emulator) != std::string_view::npos;
    });
}

GpuPainter::GpuPainter(SDL_Window& window)
    : renderer_(
          checked(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED), "draw with the GPU")) {
    // sdl2-compat offers this one even so, and it accepts our blend modes but ignores them.
    if (name_of_renderer(renderer()) == "software") {
        throw std::runtime_error("cannot draw with the GPU: there is no driver for one");
    }
    if (SDL_SetRenderDrawBlendMode(renderer(), blend_mode(Blend::over)) != 0) {
        throw std::runtime_error(std::string("this GPU cannot blend pictures: ") + SDL_GetError());
    }
}

bool GpuPainter::is_emulated() const {
    const std::string_view kind = name_of_renderer(renderer());
    if (kind.starts_with("direct3d")) {
        return is_software_driver(direct3d_adapter(*SDL_RenderGetWindow(renderer())));
    }
    if (!kind.starts_with("opengl")) {
        // sdl2-compat turns to these when OpenGL fails, and cannot say what is behind them.
        return kind == "vulkan" || kind == "gpu";
    }

    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    return is_software_driver(checked(get_string(gl_renderer), "identify the GPU"));
}

void GpuPainter::paint(const DrawList& list) {
    for (const Stamp& stamp : list) {
        const SDL_Rect target{stamp.target.x, stamp.target.y, stamp.target.width,
                              stamp.target.height};

        if (stamp.image == nullptr) {
            const auto level = [&stamp](int shift) {
                return static_cast<Uint8>((stamp.colour >> shift & 0xff) * stamp.opacity / 255);
            };
            SDL_SetRenderDrawBlendMode(renderer(), blend_mode(stamp.blend));
            SDL_SetRenderDrawColor(renderer(), level(16), level(8), level(0), stamp.opacity);
            SDL_RenderFillRect(renderer(), &target);
            continue;
        }

        SDL_Texture* texture =
            textures_.get(*stamp.image, [this](const Image& image) { return upload(image); });
        const SDL_Rect source{stamp.source_x, stamp.source_y, target.w, target.h};
        SDL_SetTextureBlendMode(texture, blend_mode(stamp.blend));
        SDL_SetTextureColorMod(texture, stamp.opacity, stamp.opacity, stamp.opacity);
        SDL_SetTextureAlphaMod(texture, stamp.opacity);
        SDL_RenderCopy(renderer(), texture, &source, &target);
    }
    textures_.sweep();
}

GpuPainter::Texture GpuPainter::upload(const Image& image) const {
    Texture texture(checked(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STATIC, image.width, image.height),
                            "make a texture"));
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.width * 4);
    return texture;
}

}  // namespace starsweep
