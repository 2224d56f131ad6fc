// How good a pilot is.
#pragma once

#include <array>
#include <string_view>

#include "starsweep/core/ticks.hpp"

namespace starsweep {

enum class Skill { novice, expert };
constexpr std::array<std::string_view, 2> skill_names{"novice", "expert"};

struct Habits {
    Ticks reaction;    ///< it acts on what it saw this long ago
    Ticks commitment;  ///< and holds its keys for this long
    float wariness;
    float aim_error;
    float misjudgement;  ///< of where each threat is
    int bomb_percent;    ///< how often it thinks of a bomb when cornered
};

constexpr Habits habits_of(Skill skill) {
    return skill == Skill::expert ? Habits{0, 3, 22, 6, 0, 100}
                                  : Habits{milliseconds(250), 15, 34, 45, 16, 20};
}

}  // namespace starsweep
