#include "starsweep/view/draw/pen.hpp"

#include <algorithm>
#include <cmath>

#include "starsweep/core/direction.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/light_recipes.hpp"

namespace starsweep {
namespace {

// The middle of the font's capitals is this share of its size below the middle of its line.
constexpr float capitals_drop = 0.035F;

int nearest(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

int whole_degrees(float degrees) {
    return (nearest(degrees) % 360 + 360) % 360;
}

std::uint8_t opacity_byte(float opacity) {
    return static_cast<std::uint8_t>(nearest(std::clamp(opacity, 0.0F, 1.0F) * 255));
}

}  // namespace

Pen::Pen(DrawList& list, ImageCache& images, int window_width, int window_height)
    : list_(&list), images_(&images), clip_{0, 0, window_width, window_height} {}

Pen Pen::moved(Vec2 offset) const {
    Pen pen = *this;
    pen.origin_ = origin_ + offset * scale_;
    return pen;
}

Pen Pen::scaled(float factor) const {
    Pen pen = *this;
    pen.scale_ *= factor;
    return pen;
}

Pen Pen::faded(float opacity) const {
    Pen pen = *this;
    pen.opacity_ *= opacity;
    return pen;
}

Pen Pen::clipped(const Rect& area) const {
    Pen pen = *this;
    pen.clip_ = shared_part(clip_, to_pixels(area));
    return pen;
}

Pen Pen::expecting() const {
    Pen pen = *this;
    pen.expecting_ = true;
    return pen;
}

Pen Pen::onto(DrawList& other) const {
    Pen pen = *this;
    pen.list_ = &other;
    return pen;
}

void Pen::picture(const Picture& picture, Vec2 centre, Blend blend) const {
    // Whatever its angle, it reaches no farther than this.
    const Vec2 place = origin_ + centre * scale_;
    const auto radius = static_cast<float>(picture.width + picture.height) / 2 + 8;
    const bool in_sight = place.x + radius > static_cast<float>(clip_.x) &&
                          place.x - radius < static_cast<float>(clip_.x + clip_.width) &&
                          place.y + radius > static_cast<float>(clip_.y) &&
                          place.y - radius < static_cast<float>(clip_.y + clip_.height);

    if (expecting_ || (!in_sight && opacity_ > 0)) {
        images_->expect(picture);
    } else if (const Image* image = opacity_ > 0 ? images_->find(picture) : nullptr) {
        stamp(*image, centre, blend);
    } else if (blend == Blend::copy) {
        fill(reach(), 0);
    }
}

void Pen::sprite(const Sprite& sprite) const {
    faded(sprite.opacity)
        .picture({recipes::sprite, sprite.name, pixels(sprite.size.width),
                  pixels(sprite.size.height), whole_degrees(sprite.degrees), 0, 0, sprite.image},
                 sprite.offset, sprite.luminous ? Blend::add : Blend::over);
}

void Pen::glow(const Glow& glow) const {
    faded(glow.opacity)
        .picture({.recipe = recipes::glow,
                  .width = pixels(glow.size.width),
                  .height = pixels(glow.size.height),
                  .colour = glow.colour},
                 glow.offset, Blend::add);
}

void Pen::fill(const Rect& area, Colour colour) const {
    PixelRect target = to_pixels(area);

    // A thin line is as thick everywhere, and never vanishes, however it falls on the pixels.
    constexpr float thin = 4;
    if (area.width() > 0 && area.width() < thin) {
        target.width = pixels(area.width());
    }
    if (area.height() > 0 && area.height() < thin) {
        target.height = pixels(area.height());
    }

    add_clipped(*list_, {.target = target, .colour = colour, .opacity = opacity_byte(opacity_)},
                clip_);
}

void Pen::outline(const Rect& area, Colour colour, float thickness) const {
    fill({area.left, area.top, area.right, area.top + thickness}, colour);
    fill({area.left, area.bottom - thickness, area.right, area.bottom}, colour);
    fill({area.left, area.top, area.left + thickness, area.bottom}, colour);
    fill({area.right - thickness, area.top, area.right, area.bottom}, colour);
}

void Pen::streak(Vec2 head, Size size, float degrees, Colour colour) const {
    trail({.recipe = recipes::streak, .colour = colour}, head, size, degrees);
}

void Pen::flame(Vec2 head, Size size, float degrees, bool hostile) const {
    trail({.recipe = recipes::flame, .variant = hostile ? 1 : 0}, head, size, degrees);
}

float Pen::text(std::string_view words, Vec2 at, const TextStyle& style, Align align) const {
    const Image& image = lettered(recipes::text, words, style);
    const float width = static_cast<float>(image.width) / scale_;
    const float shift = align == Align::left ? width / 2 : align == Align::right ? -width / 2 : 0;

    stamp(image, at + Vec2{shift, -style.size * capitals_drop}, Blend::over);
    return width;
}

float Pen::text_width(std::string_view words, const TextStyle& style) const {
    return static_cast<float>(lettered(recipes::text_extent, words, style.in(0)).width) / scale_;
}

void Pen::append(const DrawList& stamps) const {
    list_->insert(list_->end(), stamps.begin(), stamps.end());
}

int Pen::pixels(float length) const {
    // The nudge keeps a length of exactly half a pixel from rounding both ways as its shape moves.
    return std::max(nearest(length * scale_ + 0.01F), 1);
}

Rect Pen::reach() const {
    const Vec2 corner{static_cast<float>(clip_.x), static_cast<float>(clip_.y)};
    const Size size{static_cast<float>(clip_.width), static_cast<float>(clip_.height)};
    return Rect::at(from_window(corner), size * (1 / scale_));
}

PixelRect Pen::to_pixels(const Rect& area) const {
    const int left = nearest(origin_.x + area.left * scale_);
    const int top = nearest(origin_.y + area.top * scale_);
    return {left, top, nearest(origin_.x + area.right * scale_) - left,
            nearest(origin_.y + area.bottom * scale_) - top};
}

void Pen::stamp(const Image& image, Vec2 centre, Blend blend) const {
    const Size size{static_cast<float>(image.width), static_cast<float>(image.height)};
    const Vec2 corner = origin_ + centre * scale_ - half(size) + Vec2{0.01F, 0.01F};

    add_clipped(*list_,
                {.image = &image,
                 .target = {nearest(corner.x), nearest(corner.y), image.width, image.height},
                 .opacity = opacity_byte(opacity_),
                 .blend = blend},
                clip_);
}

void Pen::trail(Picture picture, Vec2 head, Size size, float degrees) const {
    picture.width = std::max(pixels(size.width * 4), 3);
    picture.height = pixels(size.height);
    picture.degrees = whole_degrees(degrees);

    const Vec2 tail = turned_by(downward, degrees);
    this->picture(picture, head + tail * (size.height * 0.46F), Blend::add);
}

const Image& Pen::lettered(Recipe recipe, std::string_view words, const TextStyle& style) const {
    return images_->get({.recipe = recipe,
                         .name = words,
                         .width = nearest(style.spacing * scale_),
                         .height = pixels(style.size),
                         .colour = style.colour,
                         .variant = style.bold ? 1 : 0});
}

}  // namespace starsweep
