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
};

/// Each file in src/game/power_ups defines one of these, named after the file.
struct PowerUpKind {
    std::string_view name;
    std::string_view title;     ///< for the HUD
    std::string_view asset;     ///< the name of both its sprite and its sound
    std::string_view advice{};  ///< the line that teaches it

    // Either it lasts for a time, or it acts at once.
    Ticks duration = 0;
    void (*grant)(Perks& perks) = nullptr;
    void (*at_once)(World& world, Hero& hero) = nullptr;

    bool in_classic = true;  ///< whether it appears at random there
};

/// Every kind, in the order of their names. The build writes this list from the folder.
std::span<const PowerUpKind* const> power_up_kinds();

/// Marks the place where a power-up appears or is caught.
constexpr Blast power_up_sparkle{.diameter = 80, .colour = 0x4df08a};

/// Those of the kinds that appear in Classic.
std::vector<const PowerUpKind*> classic_power_ups();

class PowerUp : public GameObject {
public:
    static constexpr TypeOf<PowerUp> type{"PowerUp"};

    PowerUp(const PowerUpKind& kind, Vec2 centre);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    Role role() const override { return Role::prize; }

    const PowerUpKind& kind() const { return *kind_; }

private:
    const PowerUpKind* kind_;
};

}  // namespace starsweep
