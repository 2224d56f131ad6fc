#include "hardware.hpp"

#include "page.hpp"

namespace starsweep {

bool may_have_gpu() {
    return page_has_gpu();
}

// A canvas that one painter has used can never be the other's. SDL is told nothing of density or
// resizing: to it a point is a pixel, and the placer gives it the exact number of those.
Uint32 prepare_for_window() {
    page_renew_canvas();
    return 0;
}

bool gpu_was_lost() {
    return page_gpu_was_lost();
}

// Sound is mixed between frames, so a buffer must outlast a slow one.
int samples_per_sound_buffer() {
    return 2048;  // 46 ms
}

}  // namespace starsweep
