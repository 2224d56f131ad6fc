// What a kind of enemy looks like, how tough it is, and how it shoots.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/shared_list.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/game/attack.hpp"
#include "starsweep/game/enemy/flights/path.hpp"
#include "starsweep/game/stage/difficulty.hpp"

namespace starsweep {

/// The size of every enemy in Classic.
constexpr Size enemy_size{98, 50};

enum class Facing { down, forward, hero, outward };

/// What an enemy does to all that is near it.
struct Influence {
    enum class Effect {
        none,
        cover,    ///< stops hostile bullets
        shield,   ///< keeps other enemies from harm
        repair,   ///< gives them health back
        gravity,  ///< bends every shot, friendly or hostile
    };

    Effect effect = Effect::none;
    float radius = 200;
    float strength = 1;  ///< of gravity; below 0 it pushes

    void add_to(Checksum& sum) const { sum.add(effect, radius, strength); }
};

/// Something fixed to an enemy: a turret, a claw, or just one more box of its hull.
struct Part {
    SharedKind kind;
    Vec2 offset{};
    Vec2 swing{};
    float orbit = 0;        ///< degrees a tick, around its owner
    float trail = 0;        ///< if any, it is a segment, this far behind the one in front
    bool mirrored = false;  ///< fixed to its owner's mirror image, across the middle of the field
    bool tethered = false;  ///< joined to its owner by a beam

    void add_to(Checksum& sum) const { sum.add(offset, swing, orbit, trail, mirrored, tethered); }
};

/// One stretch of a boss fight. It ends when its health or its time is gone.
struct Phase {
    int health = 1;
    Ticks time_limit = seconds(25);
    std::shared_ptr<const Path> loop{};  ///< in the field's own pixels
    float speed = per_second(60);
    std::vector<Attack> attacks{};
    std::vector<Attack> part_attacks{};  ///< if any, what every armed part fires instead of its own
    std::map<std::string, std::vector<Attack>>
        attacks_of{};           ///< the same for the parts of one kind
    std::vector<Part> parts{};  ///< those that last for this phase alone
};

/// A pack or a stage file defines these, and so does each file in src/game/enemies, which names its
/// own after the file. Offsets are from the centre of the hitbox, with the enemy facing down.
struct EnemyKind {
    std::string name{};
    std::string title{};   ///< a boss's name on the HUD
    std::string advice{};  ///< the line that teaches it, when it is first met

    std::string sprite{};
    std::shared_ptr<const std::string>
        image{};             ///< the bytes of a stage's own picture, if it is one
    std::string disguise{};  ///< with this sprite it sleeps until it is disturbed, and then dives
    std::string shard = "shard-steel";  ///< the sprite of its wreckage
    std::string sound{};                ///< of its end, if that is not the usual explosion
    Size picture = enemy_size;
    std::vector<Vec2> engines{};
    Vec2 core{};
    Facing facing = Facing::down;
    float spin = 0;       ///< degrees a tick, for the picture only
    bool behind = false;  ///< drawn under other enemies

    Size hitbox = enemy_size;
    std::optional<Size> extent{};  ///< see `body`; with none, that of its picture
    bool only_a_box = false;       ///< one more hitbox of its owner, which nothing aims at
    int health = 1;  ///< a part with none is armour: it passes each hit on to its owner
    std::int64_t points = 100;

    std::string path = "straight";  ///< the one that it takes unless a stage gives another
    float homing = 0;       ///< degrees a tick that it turns toward the hero, launched or chasing
    bool solid = false;     ///< not even a lance goes through it
    bool grounded = false;  ///< ships fly over it
    bool ghost = false;     ///< it is there only while it waits on its path
    bool tethered = false;  ///< each two of a wave are joined by a beam
    Influence influence{};

    std::vector<Attack> attacks{};
    std::vector<Attack> parting_shots{};  ///< one volley of each, as it is destroyed
    std::vector<Part> parts{};
    SharedList<Phase> phases{};  ///< with any, it is a boss

    bool is_boss() const { return !phases.empty(); }

    /// Its size for the purposes of entering from outside the field, and of having left it.
    Size body() const { return extent.value_or(picture); }

    void add_to(Checksum& sum) const;
};

/// Every built-in kind as it is on Normal, in the order of their names: those of the game's own
/// pack, and those that are written in C++.
std::span<const EnemyKind* const> enemy_kinds();

/// The latter. The build writes this list from the folder.
std::span<const EnemyKind* const> coded_enemy_kinds();

/// Lets one built-in kind launch or carry another.
SharedKind built_in(const EnemyKind& kind);

/// A built-in kind, with its attacks and those of all that it carries set for a difficulty.
EnemyKind adjusted(EnemyKind kind, const AttackScaling& change);

/// A kind's picture, for an enemy or for its wreck.
Sprite sprite_of(const EnemyKind& kind);

/// What is drawn over one that is shielded.
Sprite bubble_around(const EnemyKind& kind);

}  // namespace starsweep
