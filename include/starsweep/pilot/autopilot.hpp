// The computer as a player. It sees only what is on screen, and acts only through keys.
#pragma once

#include <array>
#include <deque>
#include <string_view>

#include "starsweep/pilot/sight.hpp"

namespace starsweep {

class Hero;

enum class Skill { novice, expert };

constexpr std::array<std::string_view, 2> skill_names{"novice", "expert"};

/// It can be used as a `Driver`. The seed is for its own small mistakes, and not the game's.
class Autopilot {
public:
    Autopilot(Skill skill, std::uint64_t seed);

    Input operator()(const World& world);

private:
    struct Habits {
        Ticks reaction;    // it acts on what it saw this long ago
        Ticks commitment;  // and holds its keys for this long
        float wariness;
        float aim_error;
        float misjudgement;  // of where each threat is
        int bomb_percent;    // how often it thinks of a bomb when cornered
    };

    Keys decide(const World& world, const Hero& hero, Sight sight);
    Vec2 choose_goal(const World& world, const Hero& hero, const Sight& sight) const;
    float lane_of(const Seen& enemy, const Hero& hero) const;

    Habits habits_;
    Random random_;
    std::deque<Sight> memory_;
    Keys keys_;
    float laser_speed_ = 8;
    float aim_off_ = 0;
};

}  // namespace starsweep
