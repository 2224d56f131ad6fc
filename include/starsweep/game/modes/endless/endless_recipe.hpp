// How Endless cuts its sectors from the campaign. assets/content/endless.toml explains each number.
#pragma once

#include <vector>

#include "starsweep/game/power_up.hpp"

namespace starsweep {

struct EndlessRecipe {
    Ticks sector_length = 0;
    Ticks passage_length = seconds(10);
    Ticks opening_calm = 0;
    Ticks calm_before_boss = 0;
    Ticks choosing_time = seconds(1);

    // What each sector adds to the one before, and where that stops.
    int tempo_percent = 0;
    int health_percent = 0;
    int fire_percent = 0;
    float bullet_speed = 0;
    int fastest_tempo_percent = 100;
    float fastest_bullets = 1;

    const PowerUpKind* withheld = nullptr;
    const PowerUpKind* handed_out = nullptr;
    std::vector<int> handed_out_at;  ///< in sixteenths of the way through a sector
};

/// A power-up that Endless offers after a boss, and that is kept. Its `advice` says what it does.
struct Upgrade {
    PowerUpKind kind{};
    int most = 1'000'000;  ///< how many times one ship can have it

    /// False for one that is spent as it is taken.
    bool lasting() const {
        return kind.benefit.bombs == 0 && kind.benefit.power == 0 && kind.benefit.lives == 0;
    }
};

}  // namespace starsweep
