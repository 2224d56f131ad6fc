// What objects describe themselves to. They say what they look like; `view` decides the pixels.
#pragma once

#include <cstdint>
#include <string_view>

#include "starsweep/core/ticks.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// From back to front. Hostile fire is above everything, so that nothing can hide it.
enum class Layer { flames, enemies, lasers, explosions, pickups, hero, bullet_glows, bullets };

// Every offset is from the centre of the object being drawn, in field pixels.

struct Sprite {
    std::string_view name{};  ///< a file in assets/sprites, without its ending
    Size size{};
    Vec2 offset{};
    float degrees = 0;  ///< clockwise
    float opacity = 1;
    bool luminous = false;  ///< adds its light to what is behind it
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
    float length = 0;
    bool hostile = false;  ///< orange and pointing up, instead of blue and pointing down
};

/// A flash, a fireball, a shock ring, sparks and shards.
struct Blast {
    float diameter = 0;
    std::string_view shard{};  ///< the sprite of the flying pieces; with none, it is only sparks
    Colour colour = 0xffa030;  ///< of the flash, the ring and the sparks
    std::int64_t points = 0;   ///< shown rising from it, unless zero
};

/// The longest that any part of a blast is seen.
constexpr Ticks blast_duration = milliseconds(900);

class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void sprite(Layer layer, const Sprite& sprite) = 0;
    virtual void glow(Layer layer, const Glow& glow) = 0;
    virtual void flame(const Flame& flame) = 0;
    virtual void blast(const Blast& blast, Ticks began) = 0;

    /// Swings between 0 and 1 this many times a second, out of step with other objects.
    virtual float pulse(float times_a_second) const = 0;
};

}  // namespace starsweep
