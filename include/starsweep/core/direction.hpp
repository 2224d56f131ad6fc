// Directions as vectors of length 1, and turning by them. No angle is ever needed back.
#pragma once

#include "starsweep/core/sine.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

constexpr Vec2 downward{0, 1};

/// The way from one point to another; straight down if they are the same.
inline Vec2 direction(Vec2 from, Vec2 to) {
    const float distance = length(to - from);
    return distance > 0 ? (to - from) * (1 / distance) : downward;
}

/// `v`, turned as far as `downward` must turn to become `facing`.
constexpr Vec2 turned_to(Vec2 v, Vec2 facing) {
    return {v.x * facing.y + v.y * facing.x, v.y * facing.y - v.x * facing.x};
}

/// `v`, turned clockwise on the screen.
inline Vec2 turned_by(Vec2 v, float degrees) {
    const float turns = degrees / 360;
    return degrees == 0 ? v : turned_to(v, {-sine(turns), sine(turns + 0.25F)});
}

/// `v`, turned toward a direction by at most this many degrees.
inline Vec2 turned_toward(Vec2 v, Vec2 wanted, float degrees) {
    const float sideways = (v.x * wanted.y - v.y * wanted.x) / length(v);
    const bool nearly =
        v.x * wanted.x + v.y * wanted.y > 0 && std::abs(sideways) < sine(degrees / 360);
    return nearly ? wanted * length(v) : turned_by(v, sideways < 0 ? -degrees : degrees);
}

/// `v`, pulled aside by a share of its own length, which does not change.
inline Vec2 bent(Vec2 v, Vec2 pull) {
    return direction({}, v + pull * length(v)) * length(v);
}

}  // namespace starsweep
