// What a kind of enemy looks like, how tough it is, and how it shoots.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "starsweep/game/attack.hpp"
#include "starsweep/game/path.hpp"

namespace starsweep {

/// The size of every enemy in Classic.
constexpr Size enemy_size{98, 50};

/// An enemy with this much health is large: its end is louder, and is felt.
constexpr int large_health = 100;

enum class Facing { down, forward, hero };

struct EnemyKind;

/// Something fixed to an enemy: a turret, a claw, or just one more box of its hull.
struct Part {
    std::shared_ptr<const EnemyKind> kind;
    Vec2 offset{};
    Vec2 swing{};
};

/// One stretch of a boss fight. It ends when its health or its time is gone.
struct Phase {
    int health = 1;
    Ticks time_limit = seconds(25);
    std::shared_ptr<const Path> loop{};  ///< in the field's own pixels
    float speed = per_second(60);
    std::vector<Attack> attacks{};
    std::vector<Attack> part_attacks{};  ///< if any, what every armed part fires instead of its own
};

/// Each file in src/game/enemies defines one of these, named after the file. A stage file can
/// define more. Offsets are from the centre of the hitbox, with the enemy facing down.
struct EnemyKind {
    std::string name{};
    std::string title{};  ///< a boss's name on the HUD

    std::string sprite{};
    std::shared_ptr<const std::string>
        image{};                        ///< the bytes of a stage's own picture, if it is one
    std::string shard = "shard-steel";  ///< the sprite of its wreckage
    Size picture = enemy_size;
    std::vector<Vec2> engines{};
    Vec2 core{};
    Facing facing = Facing::down;
    float spin = 0;       ///< degrees a tick, for the picture only
    bool behind = false;  ///< drawn under other enemies

    Size hitbox = enemy_size;
    int health = 1;  ///< a part with none is armour: it passes each hit on to its owner
    std::int64_t points = 100;
    std::vector<Attack> attacks{};
    std::vector<Attack> parting_shots{};  ///< one volley of each, as it is destroyed
    std::vector<Part> parts{};
    std::vector<Phase> phases{};  ///< with any, it is a boss
};

/// Every built-in kind, in the order of their names. The build writes this list from the folder.
std::span<const EnemyKind* const> enemy_kinds();

}  // namespace starsweep
