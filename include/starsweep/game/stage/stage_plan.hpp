// A stage of the campaign, read from its file and ready to play at one difficulty.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/flights/following.hpp"
#include "starsweep/game/enemy/flights/path.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {

constexpr Size campaign_field{720, 960};

/// A stage that has more objects than this alive at once is stopped. Ours peak near 700.
constexpr std::size_t campaign_object_limit = 10'000;
std::string overflow_message();

/// The file and the pictures that a stage was read from.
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
    Ending ending = Ending::leave;
    bool warning = false;  ///< announced with a siren, and fought to the boss music
    std::string say{};
};

/// One enemy's arrival.
struct Entrance {
    Ticks time = 0;  ///< on the stage's own clock, which waits for a boss
    std::shared_ptr<const Wave> wave{};
    Slot slot{};  ///< its place in its wave, and its wave's in the stage
    float x = 0;
    bool mirrored = false;
    const PowerUpKind* drop = nullptr;
    bool silent = false;  ///< its wave's line is not said
};

struct StagePlan {
    StageSource source{};
    std::string name{};
    std::string backdrop{};
    std::string music{};
    std::string boss_music{};
    int power = 1;                      ///< that a ship has if the game begins here
    std::vector<std::string> story{};   ///< told once it is cleared
    std::optional<Ticks> story_time{};  ///< how long that takes, whatever its words
    int home = -1;  ///< for a sector of Endless, the place of the stage that lends it its boss
    int waves = 0;
    std::vector<Entrance> entrances{};          ///< in the order of their times
    std::shared_ptr<const void> keeps_drops{};  ///< the content that its power-ups belong to
};

/// Plans never change, so games and their copies share them.
using SharedStage = std::shared_ptr<const StagePlan>;

using Stages = std::vector<SharedStage>;

struct BossPhase {
    std::size_t entrance;
    std::size_t phase;  ///< among that boss's own
};

/// Every phase of every boss of a stage, in order.
std::vector<BossPhase> boss_phases(const StagePlan& plan);

}  // namespace starsweep
