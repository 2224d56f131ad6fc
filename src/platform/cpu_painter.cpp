#include "starsweep/platform/cpu_painter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "native_cache.hpp"
#include "pixman.hpp"

namespace starsweep {
namespace {

Pixman solid(Colour colour, std::uint8_t opacity) {
    const auto channel = [opacity](Colour level) {
        return static_cast<std::uint16_t>((level & 0xff) * opacity * 257 / 255);
    };
    const pixman_color_t paint{channel(colour >> 16), channel(colour >> 8), channel(colour),
                               channel(0xff)};
    return Pixman(pixman_image_create_solid_fill(&paint));
}

pixman_op_t operation(Blend blend) {
    constexpr std::array operations{PIXMAN_OP_OVER, PIXMAN_OP_ADD, PIXMAN_OP_SRC};
    return operations[static_cast<std::size_t>(blend)];
}

// Painting is bound by memory well before it has used more cores than this.
constexpr std::size_t most_bands = 4;

}  // namespace

// Paints some rows of the frame. It has handles of its own, since pixman's may not be shared
// between threads.
class CpuPainter::Band {
public:
    Band() {
        for (std::uint8_t opacity = 0; opacity < 255; ++opacity) {
            masks_[opacity] = solid(0, opacity);
        }
    }

    /// `rows` is the part of the frame that begins `top` rows down.
    void paint(const DrawList& list, const Pixman& rows, int top) {
        const int bottom = top + pixman_image_get_height(rows.get());
        const auto composite = [&](const Stamp& stamp, pixman_image_t* source,
                                   pixman_image_t* mask) {
            const PixelRect& target = stamp.target;
            pixman_image_composite32(operation(stamp.blend), source, mask, rows.get(),
                                     stamp.source_x, stamp.source_y, 0, 0, target.x, target.y - top,
                                     target.width, target.height);
        };

        for (const Stamp& stamp : list) {
            if (stamp.target.y >= bottom || stamp.target.y + stamp.target.height <= top) {
                continue;
            }

            if (stamp.image == nullptr) {
                composite(stamp, solid(stamp.colour, stamp.opacity).get(), nullptr);
            } else {
                const auto make = [](const Image& image) { return wrap(image); };
                composite(stamp, images_.get(*stamp.image, make), masks_[stamp.opacity].get());
            }
        }
        images_.sweep();
    }

private:
    NativeCache<Pixman> images_;
    std::array<Pixman, 256> masks_;  // one for each opacity; a stamp at full opacity needs none
};

CpuPainter::CpuPainter(Executor executor)
    : executor_(std::move(executor)), bands_(std::min(executor_.cores(), most_bands)) {}

CpuPainter::CpuPainter() : CpuPainter(Executor()) {}

CpuPainter::~CpuPainter() = default;

void CpuPainter::paint(const DrawList& list, std::uint32_t* pixels, int width, int height,
                       int bytes_per_row) {
    const auto count = static_cast<int>(bands_.size());
    executor_.side_by_side(bands_.size(), [&](std::size_t index) {
        const auto band = static_cast<int>(index);
        const int top = height * band / count;
        const int rows = height * (band + 1) / count - top;
        bands_[index].paint(
            list, wrap(pixels + top * (bytes_per_row / 4), width, rows, bytes_per_row), top);
    });
}

Image CpuPainter::paint(const DrawList& list, int width, int height) {
    Image image(width, height);
    paint(list, image.pixels.data(), width, height, width * 4);
    return image;
}

}  // namespace starsweep
