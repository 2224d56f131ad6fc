// Paints a draw list into memory with pixman: for windows with no GPU, and for screenshots.
#pragma once

#include <cstdint>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/view/draw/draw_list.hpp"

namespace starsweep {

class CpuPainter {
public:
    explicit CpuPainter(Executor executor);
    CpuPainter();
    ~CpuPainter();

    void paint(const DrawList& list, std::uint32_t* pixels, int width, int height,
               int bytes_per_row);
    Image paint(const DrawList& list, int width, int height);

private:
    class Band;
    Executor executor_;
    std::vector<Band> bands_;  // each is painted on a core of its own
};

}  // namespace starsweep
