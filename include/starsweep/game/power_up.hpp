// A pickup that drifts down the field and, once caught, helps the hero for a while.
#pragma once

#include <span>
#include <string_view>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

/// What the hero's powers add up to.
struct Perks {
    Ticks fire_rate = 1;  ///< the reload takes this many times less
    bool shielded = false;
};

/// Each file in src/game/power_ups defines one of these, named after the file.
struct PowerUpKind {
    std::string_view name;
    std::string_view title;  ///< for the HUD
    std::string_view asset;  ///< the name of both its sprite and its sound
    Ticks duration;
    void (*grant)(Perks& perks);
};

/// Every kind, in the order of their names. The build writes this list from the folder.
std::span<const PowerUpKind* const> power_up_kinds();

/// Marks the place where a power-up appears or is caught.
constexpr Blast power_up_sparkle{.diameter = 80, .colour = 0x4df08a};

class PowerUp : public GameObject {
public:
    static constexpr TypeOf<PowerUp> type{"PowerUp"};

    PowerUp(const PowerUpKind& kind, Vec2 centre);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    const PowerUpKind& kind() const { return *kind_; }

private:
    const PowerUpKind* kind_;
};

}  // namespace starsweep
