#include "starsweep/view/draw/light_recipes.hpp"

#include <array>
#include <cmath>
#include <span>

#include "starsweep/core/direction.hpp"
#include "starsweep/view/draw/easing.hpp"

namespace starsweep::recipes {
namespace {

struct Light {
    float red = 0;
    float green = 0;
    float blue = 0;

    void add(Colour colour, float strength) {
        red += static_cast<float>(colour >> 16 & 0xff) * strength;
        green += static_cast<float>(colour >> 8 & 0xff) * strength;
        blue += static_cast<float>(colour & 0xff) * strength;
    }

    std::uint32_t pixel() const {
        const auto byte = [](float level) {
            return static_cast<std::uint32_t>(std::min(static_cast<int>(level), 255));
        };
        return byte(std::max({red, green, blue})) << 24 | byte(red) << 16 | byte(green) << 8 |
               byte(blue);
    }
};

// Calls `shine(light, point)` for each pixel, with the point measured from the centre. Those nearer
// to the centre than `hole` stay dark.
template <class Shine>
Image paint(int width, int height, Shine shine, float hole = 0) {
    Image image(width, height);
    const Vec2 centre = Vec2{static_cast<float>(width - 1), static_cast<float>(height - 1)} * 0.5F;

    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 point = Vec2{static_cast<float>(x), static_cast<float>(y)} - centre;
            if (point.x * point.x + point.y * point.y >= hole * hole) {
                Light light;
                shine(light, point);
                image.at(x, y) = light.pixel();
            }
        }
    }
    return image;
}

// One streak of a stack, with its length and thickness as shares of the whole.
struct Strand {
    Colour colour;
    float length;
    float thickness;
    float strength;
};

Image paint_strands(const Picture& picture, std::span<const Strand> strands) {
    const Vec2 tail = turned_by(downward, static_cast<float>(picture.degrees));
    const auto whole_length = static_cast<float>(picture.height);
    const float thickness = static_cast<float>(picture.width) / 4;
    const auto extent = [&](float share) {
        return static_cast<int>(std::abs(share) * whole_length + 4 * thickness + 3);
    };

    return paint(extent(tail.x), extent(tail.y), [&](Light& light, Vec2 point) {
        const float along = (point.x * tail.x + point.y * tail.y) / whole_length + 0.5F;
        const float across = point.x * tail.y - point.y * tail.x;

        for (const Strand& strand : strands) {
            const float part = along / strand.length;
            const float out = across / (thickness * strand.thickness * (1 - 0.75F * part));
            if (part > 0 && part < 1 && std::abs(out) < 3) {
                const float body = ease_both(part / 0.07F) * (1 - part) * std::exp(-out * out);
                light.add(strand.colour, strand.strength * std::min(1.25F * body, 1.0F));
            }
        }
    });
}

}  // namespace

Image glow(const Picture& picture, ImageCache& /*images*/) {
    const int right = picture.width - 1;
    const int bottom = picture.height - 1;
    const auto outward = [](int index, int last) {
        return fraction_of(last - 2 * index, last + 1);
    };

    // One quarter is worked out, and mirrored.
    Image image(picture.width, picture.height);
    for (int y = 0; 2 * y <= bottom; ++y) {
        for (int x = 0; 2 * x <= right; ++x) {
            const float in = std::max(1 - length({outward(x, right), outward(y, bottom)}), 0.0F);
            Light light;
            light.add(picture.colour, in * in * (0.75F + 0.25F * in));
            image.at(x, y) = image.at(right - x, y) = light.pixel();
        }
        std::copy_n(&image.at(0, y), 2 * y < bottom ? picture.width : 0, &image.at(0, bottom - y));
    }
    return image;
}

Image streak(const Picture& picture, ImageCache& /*images*/) {
    return paint_strands(picture, std::array{Strand{picture.colour, 1, 1, 1}});
}

Image flame(const Picture& picture, ImageCache& /*images*/) {
    const bool hostile = picture.variant == 1;
    return paint_strands(picture, std::array{
                                      Strand{hostile ? 0xff4a18U : 0x1470ffU, 1, 1, 0.75F},
                                      Strand{hostile ? 0xffa030U : 0x35e0ffU, 0.75F, 0.53F, 1},
                                      Strand{0xffffff, 0.45F, 0.29F, 1},
                                  });
}

Image shock_ring(const Picture& picture, ImageCache& /*images*/) {
    const float radius = static_cast<float>(picture.width) / 2 - 3;
    const float depth = std::clamp(radius / 9, 2.0F, 16.0F);

    const auto shine = [&](Light& light, Vec2 point) {
        const float outside = length(point) - radius;
        if (outside > 3) {
            return;
        }

        // Waves of unrelated lengths around the ring leave bright arcs and gaps.
        const Vec2 way = direction({}, point);
        const float waves = sine(way.x + 0.2F) + sine(1.3F * way.y) + sine(2.1F * (way.x - way.y));
        const float arc = ease_both(0.55F + waves / 3);
        const float inner = ramp(outside, -depth * (0.3F + 0.7F * arc), 0);
        light.add(picture.colour, arc * (outside > 0 ? 1 - outside / 3 : inner * inner * inner));
    };
    return paint(picture.width, picture.width, shine, std::max(radius - depth, 0.0F));
}

Image horizon(const Picture& picture, ImageCache& /*images*/) {
    return paint(picture.width, picture.height, [&](Light& light, Vec2 point) {
        const float down = point.y / static_cast<float>(picture.height) + 0.5F;
        light.add(picture.colour, down * down * down);
    });
}

}  // namespace starsweep::recipes
