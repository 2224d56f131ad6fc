// A stage of the campaign, read from its file and ready to play at one difficulty.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

struct PowerUpKind;

constexpr Size campaign_field{720, 960};

/// A stage that has more objects than this alive at once is stopped.  Ours peak near 350.
constexpr std::size_t campaign_object_limit = 10'000;

std::string overflow_message();

/// The file and the pictures that a stage was read from. A replay carries them.
struct StageSource {
    std::string file{};  ///< only a label for messages; nothing is ever opened by it
    std::string text{};
    std::map<std::string, std::string> images{};

    bool operator==(const StageSource&) const = default;
};

/// What the members of a wave have in common.
struct Wave {
    EnemyKind kind{};
    std::shared_ptr<const Path> path{};
    float speed = 0;
    bool dives = false;
    bool warning = false;  ///< announced with a siren, and fought to the boss music
    std::string say{};
};

/// One enemy's arrival.
struct Entrance {
    Ticks time = 0;  ///< on the stage's own clock, which waits for a boss
    std::size_t wave = 0;
    int member = 0;
    float x = 0;
    bool mirrored = false;
    const PowerUpKind* drop = nullptr;
};

struct StagePlan {
    StageSource source{};
    std::string name{};
    std::string backdrop{};
    std::string music{};
    std::string boss_music{};
    std::vector<Wave> waves{};
    std::vector<Entrance> entrances{};  ///< in the order of their times
};

/// Plans never change, so games and their copies share them.
struct Stages : std::vector<std::shared_ptr<const StagePlan>> {
    using vector::vector;

    bool operator==(const Stages& other) const;
};

}  // namespace starsweep
