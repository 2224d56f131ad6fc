// What a player can choose before a game of a mode, in its menu or on the command line.
#pragma once

#include <initializer_list>

namespace starsweep {

enum class Choice {
    pure,        ///< the lesson's own rules, with nothing added
    pure_lives,  ///< the number of lives, under those rules too
    difficulty,
    ship,   ///< so it is played with the pack's ships and stages
    stage,  ///< so it plays those stages in order, and saves its progress
    daily,
};

class Choices {
public:
    constexpr Choices(std::initializer_list<Choice> choices = {}) {
        for (const Choice choice : choices) {
            bits_ |= 1U << static_cast<int>(choice);
        }
    }

    constexpr bool has(Choice choice) const { return (bits_ >> static_cast<int>(choice) & 1) != 0; }

private:
    unsigned bits_ = 0;
};

}  // namespace starsweep
