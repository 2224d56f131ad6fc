// Paints a draw list with SDL's renderer.
#pragma once

#include "starsweep/view/draw/draw_list.hpp"

#include "native_cache.hpp"
#include "sdl.hpp"

namespace starsweep {

class GpuPainter {
public:
    /// Throws if the window can have no accelerated renderer that blends as we need.
    explicit GpuPainter(SDL_Window& window);

    /// Software OpenGL and Direct3D call themselves accelerated, but are far slower than the CPU
    /// painter.
    bool is_emulated() const;

    void paint(const DrawList& list);

    /// After the GPU has lost its textures, they are made again as they are needed.
    void forget_textures() { textures_.clear(); }

    SDL_Renderer* renderer() const { return renderer_.get(); }

private:
    using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

    Texture upload(const Image& image) const;

    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    NativeCache<Texture> textures_;
};

}  // namespace starsweep
