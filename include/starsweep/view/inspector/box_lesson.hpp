// Explains why two boxes do or do not collide: their ranges as bars, and the four comparisons.
#pragma once

#include <array>
#include <string>

#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/inspector/inspection.hpp"

namespace starsweep {

constexpr Colour colour_of_a = palette::amber;
constexpr Colour colour_of_b = palette::cyan;

struct Comparison {
    std::string rule;     ///< "A.left <= B.right"
    std::string numbers;  ///< "463.0 <= 521.0"
    bool holds = false;
    std::string otherwise;  ///< what it means if it does not hold: "A is right of B"
};

/// Two on x and then two on y, as `collide` makes them.
std::array<Comparison, 4> comparisons(const Rect& a, const Rect& b, BoxTest collide);

void draw_box_lesson(const Pen& window, const Rect& area, const Inspection& inspection);

}  // namespace starsweep
