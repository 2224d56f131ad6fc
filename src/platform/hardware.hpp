// What the window and the sound must ask of a desktop or a browser. Each folder has its answers.
#pragma once

#include "sdl.hpp"

namespace starsweep {

/// False if there is surely no real one, so that it is not worth trying.
bool may_have_gpu();

/// Call it before making each window. It gives the flags to make that with.
Uint32 prepare_for_window();

/// Whether the GPU has been taken from the window for good, so that only a new one can draw.
bool gpu_was_lost();

int samples_per_sound_buffer();

}  // namespace starsweep
