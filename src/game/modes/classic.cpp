// Classic: shoot a sinking formation before it rams you or reaches the bottom.
#include <algorithm>

#include "starsweep/game/classic_rules.hpp"
#include "starsweep/game/combat_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/classic/classic_waves.hpp"
#include "starsweep/game/modes/classic/power_up_spawner.hpp"

namespace starsweep::modes {
namespace {

constexpr Vec2 hero_start{467, 576};
constexpr Vec2 muzzle{45, -10};

// What the default game adds to the pure one, besides its waves and power-ups.
constexpr float fast_laser_speed = per_second(900);
constexpr Ticks safe_time = seconds(2);

constexpr Ship ship_with(void (*shoot)(World&, const Hero&)) {
    return {.name = "classic",
            .hitbox = {99, 75},
            .movement = {.speed = per_second(450)},
            .weapon = {.reload = milliseconds(500), .sound = "shot", .shoot = shoot},
            .look = {.sprites = {"classic-hero"},
                     .size = {99, 75},
                     .offset = {},
                     .core = {0, 8},
                     .engine = {15, 33},
                     .nose = {0, -40},
                     .shield = 144}};
}

constexpr Ship pure_ship =
    ship_with([](World& world, const Hero& hero) { world.spawn<Laser>(hero.position() + muzzle); });

constexpr Ship default_ship = ship_with([](World& world, const Hero& hero) {
    world.spawn<Laser>(hero.position() + muzzle, Vec2{0, -fast_laser_speed});
});

void begin_wave(World& world, int number, int last) {
    const Formation& wave = classic_waves()[static_cast<std::size_t>(number - 1)];
    const int enemies = spawn_formation(world, wave);
    world.begin_stage({.number = number,
                       .last = last,
                       .unit = last > 1 ? "WAVE" : "",
                       .name = wave.name,
                       .backdrop = "classic",
                       .music = "classic",
                       .life_sprite = "hero",
                       .enemies = enemies});
}

bool any_at_bottom(const World& world) {
    for (const Enemy* enemy : world.all<Enemy>()) {
        if (enemy->bounds().bottom >= world.field().height) {
            return true;
        }
    }
    return false;
}

void judge(World& world) {
    const Stage& wave = world.stage();
    const bool cleared = world.count<Enemy>() == 0;

    if (any_at_bottom(world)) {
        world.finish(Outcome::lost, "THEY BROKE THROUGH");
    } else if (cleared && wave.number == wave.last) {
        world.finish(Outcome::won);
    } else if (cleared) {
        begin_wave(world, wave.number + 1, wave.last);
    }
}

void set_up(World& world, const GameOptions& options) {
    world.spawn<Hero>(options.pure ? pure_ship : default_ship, hero_start);
    begin_wave(world, 1, options.pure ? 1 : static_cast<int>(classic_waves().size()));
    if (!options.pure) {
        world.spawn<PowerUpSpawner>(world.random());
    }

    let_players_steer(world);
    add_ramming_rule(world, options.pure ? 0 : safe_time);
    add_shooting_rule(world, points_per_kill);
    add_pickup_rule(world);
    add_bullet_rule(world, safe_time);
    world.events().on<TickEnded>([&world](const TickEnded&) { judge(world); });
}

constexpr std::array<Tip, 4> tips{{
    {"classic-raider", "Hold the line", "One enemy at the bottom loses the game."},
    {"classic-hero", "Your whole ship can be hit", "A bullet or a ram costs a life."},
    {"classic-gunner", "Pink is deadly",
     "From the third wave, some enemies glow pink and then fire."},
    {"pickup-rapid", "Green is yours", "Pickups bring rapid fire or a shield, for a time."},
}};

}  // namespace

extern const Mode classic{
    .name = "classic",
    .title = "Classic",

    .summary = "Shoot down five formations before they reach the bottom.",
    .tips = tips,
    .field = {1024, 768},
    .choices = {Choice::pure, Choice::pure_lives},
    .set_up = set_up,
};

}  // namespace starsweep::modes
