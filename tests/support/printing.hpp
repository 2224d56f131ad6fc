// How a failed test shows our values. The build includes this in every test file.
#pragma once

#include <ostream>

#include "starsweep/core/grid.hpp"
#include "starsweep/engine/world_state.hpp"

namespace starsweep {

inline std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

inline std::ostream& operator<<(std::ostream& out, Size size) {
    return out << size.width << " by " << size.height;
}

inline std::ostream& operator<<(std::ostream& out, const Rect& box) {
    return out << "{left " << box.left << ", top " << box.top << ", right " << box.right
               << ", bottom " << box.bottom << '}';
}

inline std::ostream& operator<<(std::ostream& out, const Cells& cells) {
    return out << "columns " << cells.left << " to " << cells.right << ", rows " << cells.top
               << " to " << cells.bottom;
}

inline std::ostream& operator<<(std::ostream& out, Pair pair) {
    return out << "first " << pair.first << " with second " << pair.second;
}

inline std::ostream& operator<<(std::ostream& out, Outcome outcome) {
    return out << name_of(outcome);
}

}  // namespace starsweep
