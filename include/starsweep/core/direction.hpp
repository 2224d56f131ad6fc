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

}  // namespace starsweep
