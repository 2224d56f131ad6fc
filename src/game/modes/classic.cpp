// Classic: shoot a sinking formation before it rams you or reaches the bottom.
#include <algorithm>

#include "starsweep/game/classic_waves.hpp"
#include "starsweep/game/combat_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/supply.hpp"

namespace starsweep::modes {
namespace {

constexpr Vec2 hero_start{467, 576};
constexpr Movement hero_movement{.speed = per_second(450)};
constexpr Ticks reload_time = milliseconds(500);

// What the default game adds to the pure one, besides its waves and power-ups.
constexpr float fast_laser_speed = per_second(900);
constexpr Ticks safe_time = seconds(2);

void begin_wave(World& world, int number, int last) {
    const Formation& wave = classic_waves()[static_cast<std::size_t>(number - 1)];
    const int enemies = spawn_formation(world, wave);
    world.begin_stage({.number = number, .last = last, .name = wave.name, .enemies = enemies});
}

void judge(World& world) {
    const auto enemies = world.all<Enemy>();
    const Stage& wave = world.stage();
    const auto at_bottom = [&world](const Enemy* enemy) {
        return enemy->bounds().bottom >= world.field().height;
    };

    if (std::ranges::any_of(enemies, at_bottom)) {
        world.finish(Outcome::lost);
    } else if (enemies.empty() && wave.number == wave.last) {
        world.finish(Outcome::won);
    } else if (enemies.empty()) {
        begin_wave(world, wave.number + 1, wave.last);
    }
}

void set_up(World& world, const GameOptions& options) {
    const Weapon weapon(reload_time, options.pure ? laser_speed : fast_laser_speed);
    world.spawn<Hero>(hero_start, hero_movement, weapon);
    begin_wave(world, 1, options.pure ? 1 : static_cast<int>(classic_waves().size()));
    if (!options.pure) {
        world.spawn<Supply>(world.random());
    }

    let_players_steer(world);
    add_combat_rules(world, options.pure ? 0 : safe_time);
    world.events().on<TickEnded>([&world](const TickEnded&) { judge(world); });
}

}  // namespace

extern const Mode classic{
    .name = "classic",
    .title = "Classic",
    .theme = "classic",
    .summary = "Shoot down five formations before they reach the bottom.",
    .field = {1024, 768},
    .has_pure = true,
    .set_up = set_up,
};

}  // namespace starsweep::modes
