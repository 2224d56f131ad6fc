// Points, directions and sizes in the plane. x grows to the right and y grows downward.
#pragma once

#include <cmath>

namespace starsweep {

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

struct Size {
    float width = 0;
    float height = 0;

    bool operator==(const Size&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Vec2 operator*(Vec2 v, float factor) {
    return {v.x * factor, v.y * factor};
}

constexpr Size operator*(Size size, float factor) {
    return {size.width * factor, size.height * factor};
}

/// From a box's top-left corner to its centre.
constexpr Vec2 half(Size size) {
    return {size.width / 2, size.height / 2};
}

inline float length(Vec2 v) {
    return std::sqrt(v.x * v.x + v.y * v.y);
}

/// `v`, shortened if it is longer than `limit`.
inline Vec2 at_most(Vec2 v, float limit) {
    const float whole = length(v);
    return whole > limit ? v * (limit / whole) : v;
}

/// The point that lies a `fraction` of the way from `from` to `to`.
constexpr Vec2 between(Vec2 from, Vec2 to, float fraction) {
    return from + (to - from) * fraction;
}

}  // namespace starsweep
