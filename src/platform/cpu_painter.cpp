#include "starsweep/platform/cpu_painter.hpp"

#include <array>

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

}  // namespace

struct CpuPainter::Handles {
    NativeCache<Pixman> images;
    std::array<Pixman, 256> masks;  // one for each opacity; a stamp at full opacity needs none
};

CpuPainter::CpuPainter() : handles_(std::make_unique<Handles>()) {
    for (std::uint8_t opacity = 0; opacity < 255; ++opacity) {
        handles_->masks[opacity] = solid(0, opacity);
    }
}

CpuPainter::~CpuPainter() = default;

void CpuPainter::paint(const DrawList& list, std::uint32_t* pixels, int width, int height,
                       int bytes_per_row) {
    const Pixman canvas = wrap(pixels, width, height, bytes_per_row);
    const auto composite = [&canvas](const Stamp& stamp, pixman_image_t* source,
                                     pixman_image_t* mask) {
        const PixelRect& target = stamp.target;
        pixman_image_composite32(operation(stamp.blend), source, mask, canvas.get(), stamp.source_x,
                                 stamp.source_y, 0, 0, target.x, target.y, target.width,
                                 target.height);
    };

    for (const Stamp& stamp : list) {
        if (stamp.image == nullptr) {
            composite(stamp, solid(stamp.colour, stamp.opacity).get(), nullptr);
        } else {
            const auto make = [](const Image& image) { return wrap(image); };
            composite(stamp, handles_->images.get(*stamp.image, make),
                      handles_->masks[stamp.opacity].get());
        }
    }
    handles_->images.sweep();
}

Image CpuPainter::paint(const DrawList& list, int width, int height) {
    Image image(width, height);
    paint(list, image.pixels.data(), width, height, width * 4);
    return image;
}

}  // namespace starsweep
