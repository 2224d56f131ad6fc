// What objects describe themselves to. They say what they look like; `view` decides the pixels.
#pragma once

#include <cstdint>
#include <string_view>

#include "starsweep/core/rect.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// From back to front. Hostile fire is above everything, so that nothing can hide it.
enum class Layer {
    ground,
    flames,
    underside,
    enemies,
    lasers,
    explosions,
    pickups,
    hero,
    bullet_glows,
    bullets
};

// Every offset is from the centre of the object being drawn, in field pixels.

struct Sprite {
    std::string_view name{};  ///< a file in assets/sprites, without its ending
    Size size{};
    Vec2 offset{};
    float degrees = 0;  ///< clockwise
    float opacity = 1;
    bool luminous = false;  ///< adds its light to what is behind it
    float flash = 0;        ///< how far it is lit up by a hit
    std::string_view
        image{};  ///< an SVG or PNG to show in place of the file; `name` must identify it
};

/// A soft spot of light.
struct Glow {
    Colour colour = 0;
    Size size{};
    Vec2 offset{};
    float opacity = 1;
};

/// An engine's exhaust, which flickers by itself.
struct Flame {
    Vec2 offset{};
    Size size{};
    float degrees = 0;     ///< at 0 it points down
    bool hostile = false;  ///< orange instead of blue
};

/// A line of light that fades from its head to its tail. At 0 degrees the tail is below the head.
struct Streak {
    Colour colour = 0;
    Size size{};
    Vec2 head{};
    float degrees = 0;
    float opacity = 1;
};

/// A box of one colour.
struct Fill {
    Rect area{};
    Colour colour = 0;
    float opacity = 1;
};

/// A word or two, centred.
struct Label {
    std::string_view words{};
    Vec2 offset{};
    float size = 16;
    Colour colour = 0xffffff;
    float opacity = 1;
};

/// A strip of landscape that repeats from left to right, and slides leftward.
struct Scenery {
    std::string_view name{};  ///< a file in assets/backdrops, without its ending
    Rect area{};
    double travelled = 0;
    double speed = 0;
};

/// A figure for the HUD, with a meter.
struct Gauge {
    std::string_view title{};
    std::int64_t figure = 0;
    std::string_view unit{};
    float fraction = 0;
};

/// A flash, a fireball, a shock ring, sparks and shards.
struct Blast {
    float diameter = 0;
    std::string_view shard{};  ///< the sprite of the flying pieces; with none, it is only sparks
    Colour colour = 0xffa030;  ///< of the flash, the ring and the sparks
    std::int64_t points = 0;   ///< shown rising from it, unless zero
    float scale = 1;           ///< less for a small field, which is shown enlarged

    /// The smallest are a mere glint.
    constexpr bool tiny() const { return diameter < 60; }
    constexpr Ticks duration() const { return milliseconds(tiny() ? 250 : 900); }
};

/// For drawing only: how far clockwise something that points down must turn to face this way. The
/// angle comes in steps, so that there are few pictures to keep.
float degrees_from_down(Vec2 facing);

class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void sprite(Layer layer, const Sprite& sprite) = 0;
    virtual void glow(Layer layer, const Glow& glow) = 0;
    virtual void streak(Layer layer, const Streak& streak) = 0;
    virtual void fill(Layer layer, const Fill& fill) = 0;
    virtual void label(Layer layer, const Label& label) = 0;
    virtual void flame(const Flame& flame) = 0;
    virtual void scenery(const Scenery& scenery) = 0;
    virtual void gauge(const Gauge& gauge) = 0;
    virtual void blast(const Blast& blast, Ticks began) = 0;

    /// Swings between 0 and 1 this many times a second, out of step with other objects.
    virtual float pulse(float times_a_second) const = 0;
};

}  // namespace starsweep
