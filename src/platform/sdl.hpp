// Owning handles for SDL's objects, and its errors as exceptions.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

#include "starsweep/view/draw/image.hpp"

namespace starsweep {

template <auto destroy>
struct Destroy {
    template <class Object>
    void operator()(Object* object) const {
        destroy(object);
    }
};

template <class Object, auto destroy>
using Handle = std::unique_ptr<Object, Destroy<destroy>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;

/// Passes on what SDL returned, or throws if that was null.
template <class Object>
Object* checked(Object* object, const std::string& action) {
    if (object == nullptr) {
        throw std::runtime_error("cannot " + action + ": " + SDL_GetError());
    }
    return object;
}

/// Keeps a part of SDL running for as long as it lives.
class Subsystem {
public:
    explicit Subsystem(Uint32 part) : part_(part), running_(SDL_InitSubSystem(part) == 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    ~Subsystem() {
        if (running_) {
            SDL_QuitSubSystem(part_);
        }
    }

    bool running() const { return running_; }

private:
    Uint32 part_;
    bool running_;
};

/// A copy of the surface's pixels, premultiplied.
Image image_from(SDL_Surface& surface);

}  // namespace starsweep
