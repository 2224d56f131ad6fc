// The numbers in the rules of the campaign and Endless. assets/content/rules.toml explains each.
#pragma once

#include <array>
#include <cstdint>

#include "starsweep/core/ticks.hpp"

namespace starsweep {

struct Rules {
    Ticks grace_time = 0;
    Ticks safety_after_death = 0;
    Ticks safety_after_bomb = 0;
    Ticks safety_after_barrier = 0;
    Ticks between_bombs = 0;
    int bombs_after_death = 0;
    float graze_width = 0;
    int ram_damage = 0;

    int large_health = 1;
    Ticks large_freeze = 0;
    Ticks boss_freeze = 0;
    Ticks death_freeze = 0;
    Ticks wreck_time = 1;
    Ticks wreck_shuffle = 0;

    int health_percent_for_two = 100;
    float rescue_range = 1;
    Ticks rescue_time = 1;

    Ticks results_time = 0;
    Ticks reading_time = 0;

    /// Only for a replay that 0.1.0 stopped for having too many objects, which it counted so.
    bool limit_counts_decorations = false;
};

/// How a stage's hundred marks are earned, and what they are worth.
struct Marking {
    int for_kills = 0;
    int for_chain = 0;
    int for_grazes = 0;
    int per_death = 0;
    int full_chain = 1;
    int full_grazes = 1;
    std::array<int, 4> pass_marks{};  ///< the least for C, B, A and S
};

struct Scoring {
    Ticks chain_time = 1;
    int kills_per_multiplier = 1;
    int max_multiplier = 1;

    int graze = 0;
    int phase = 0;
    int second_left = 0;
    int clear_bonus = 0;
    int flawless_bonus = 0;
    int bonus_per_bomb = 0;
    int points_per_ship = 1'000'000;

    Marking marks;
};

}  // namespace starsweep
