// A pickup that drifts down the field and, once caught, helps the hero for a while.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;

/// What the hero's powers add up to.
struct Perks {
    Ticks fire_rate = 1;  ///< the reload takes this many times less
    bool shielded = false;
    float reach = 110;  ///< pickups this near drift toward the ship

    // Only Endless's upgrades change these.
    int damage_percent = 100;
    Ticks quicker_reload = 0;
    int wingmen = 0;
    Ticks barrier_recharge = 0;  ///< with none, there is no barrier
    Ticks longer_chain = 0;
    int graze_factor = 1;

    void add_to(Checksum& sum) const {
        sum.add(fire_rate, shielded, reach, damage_percent, quicker_reload, wingmen,
                barrier_recharge, longer_chain, graze_factor);
    }
};

/// What a power-up from a pack does. assets/content/power-ups.toml explains each number.
struct Benefit {
    int bombs = 0;
    int power = 0;
    int lives = 0;

    int fire_rate = 0;
    bool shield = false;
    float reach = 0;
    int damage_percent = 0;
    int quicker_reload = 0;
    int wingmen = 0;
    Ticks barrier = 0;
    Ticks barrier_gain = 0;
    Ticks longer_chain = 0;
    int graze_factor = 1;

    void add_to(Checksum& sum) const {
        sum.add(bombs, power, lives, fire_rate, shield, reach, damage_percent, quicker_reload,
                wingmen, barrier, barrier_gain, longer_chain, graze_factor);
    }
};

/// A pack defines these, and so does each file in src/game/power_ups, which names its own after the
/// file.
struct PowerUpKind {
    std::string_view name;
    std::string_view title;     ///< for the HUD
    std::string_view asset;     ///< the name of both its sprite and its sound
    std::string_view advice{};  ///< the line that teaches it

    // Either it lasts for a time, or it acts at once.
    Ticks duration = 0;
    void (*grant)(Perks& perks) = nullptr;
    void (*at_once)(World& world, Hero& hero) = nullptr;

    bool in_classic = false;  ///< whether it appears at random there

    Benefit benefit{};
    std::string_view sound{};  ///< in place of the asset's

    /// Does whatever it does at once.
    void give_to(World& world, Hero& hero) const;

    /// Adds whatever it does while it lasts.
    void improve(Perks& perks) const;

    void add_to(Checksum& sum) const {
        sum.add(duration, benefit, grant != nullptr, at_once != nullptr);
    }
};

inline bool has_code(const PowerUpKind& kind) {
    return kind.grant != nullptr || kind.at_once != nullptr;
}

/// Every kind, in the order of their names: those that are written in C++, and the others of the
/// game's own pack.
std::span<const PowerUpKind* const> power_up_kinds();

/// The former. The build writes this list from the folder.
std::span<const PowerUpKind* const> coded_power_up_kinds();

/// Marks the place where a power-up appears or is caught.
constexpr Blast power_up_sparkle{.diameter = 80, .colour = 0x4df08a};

/// Those of the kinds that appear in Classic.
std::vector<const PowerUpKind*> classic_power_ups();

class PowerUp : public GameObject {
public:
    static constexpr TypeOf<PowerUp> type{"PowerUp", 5};

    PowerUp(const PowerUpKind& kind, Vec2 centre);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_); }
    Role role() const override { return Role::prize; }

    const PowerUpKind& kind() const { return *kind_; }

private:
    const PowerUpKind* kind_;
};

}  // namespace starsweep
