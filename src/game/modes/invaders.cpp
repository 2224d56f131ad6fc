// Invaders: one shot at a time, against a block of aliens that marches down.
#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/avatar.hpp"
#include "starsweep/game/classic_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/invaders/air_raid.hpp"
#include "starsweep/game/modes/invaders/brick.hpp"
#include "starsweep/game/modes/invaders/march.hpp"
#include "starsweep/game/rules/hints.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep::modes {
namespace {

constexpr Vec2 cannon_start{480, 690};
constexpr LaserKind shot{{"invaders-shot"}, {6, 22}};
constexpr float shot_speed = per_second(700);

constexpr float first_top = 80;
constexpr float first_speed = per_second(40);
constexpr std::int64_t points_per_alien = 10;

// What the default game adds, besides its shields and its air raids.
constexpr float speed_per_wave = per_second(7);
constexpr int waves_that_start_lower = 6;
constexpr int waves_per_extra_life = 3;
constexpr Ticks safe_time = seconds(2);

void shoot(World& world, const Hero& hero) {
    world.spawn<Laser>(Vec2{hero.centre().x, hero.position().y} - half(shot.size),
                       Vec2{0, -shot_speed}, shot);
}

constexpr Ship cannon{
    .name = "cannon",
    .hitbox = {64, 40},
    .movement = {.speed = per_second(400), .only_sideways = true},
    .weapon = {.sound = "invaders-shot", .one_at_a_time = true, .shoot = shoot},
    .look = {.sprites = {"invaders-cannon"}, .size = {64, 40}, .core = {0, 6}, .nose = {0, -22}},
};

void begin_wave(World& world, int number, bool pure) {
    const auto lower = static_cast<float>(std::min(number - 1, waves_that_start_lower));
    const float speed =
        std::min(first_speed + speed_per_wave * static_cast<float>(number - 1), per_second(200));
    spawn_aliens(world, first_top + step_down * lower, speed);

    world.begin_stage({.number = number,
                       .last = pure ? 1 : 0,
                       .unit = pure ? "" : "WAVE",
                       .backdrop = "invaders",
                       .music = "invaders",
                       .life_sprite = pure ? "" : "invaders-cannon",
                       .enemies = alien_columns * alien_rows});
    if (!pure) {
        build_shields(world);
    }
}

void next_wave(World& world) {
    world.first<March>()->kill();
    fizzle_all_bullets(world);
    if (world.stage().number % waves_per_extra_life == 0) {
        world.gain_life();
        world.events().emit(ShipEarned{});
    }
    begin_wave(world, world.stage().number + 1, false);
}

void judge(World& world, bool pure) {
    const std::vector<Enemy*> aliens = aliens_in(world);
    const auto landed = [&world](const Enemy* alien) {
        return alien->bounds().bottom >= world.field().height;
    };

    if (std::ranges::any_of(aliens, landed)) {
        world.finish(Outcome::lost, "THEY HAVE LANDED");
    } else if (aliens.empty() && pure) {
        world.finish(Outcome::won);
    } else if (aliens.empty()) {
        next_wave(world);
    }
}

void set_up(World& world, const GameOptions& options) {
    const bool pure = options.pure;
    world.spawn<Hero>(cannon, cannon_start);
    world.spawn<Hints>(0.7F).teach("Move with {move}. {fire} fires, one shot at a time.", 0);
    begin_wave(world, 1, pure);

    let_players_steer(world);
    add_shooting_rule(world, pure ? std::optional(points_per_alien) : std::nullopt);
    if (!pure) {
        world.spawn<AirRaid>();
        add_shield_rules(world);
        add_ramming_rule(world, safe_time);
        add_bullet_rule(world, safe_time);
    }
    world.events().on<TickEnded>([&world, pure](const TickEnded&) { judge(world, pure); });
}

constexpr std::array<Tip, 4> tips{{
    {"invaders-cannon", "One shot at a time",
     "The next cannot be fired until the last has hit or left, so a miss is costly."},
    {"alien-squid", "Stop the march",
     "They step down at each wall and speed up as they thin. One landing loses."},
    {"invaders-block", "Shields crumble",
     "They stop bombs, and your own shots. Each wave brings new ones."},
    {"alien-saucer", "Watch for the saucer",
     "It is worth 300 points. Aliens are worth 10, 20 or 30."},
}};

}  // namespace

extern const Mode invaders{
    .name = "invaders",
    .title = "Invaders",
    .summary = "Hold off the marching aliens, one shot at a time.",
    .tips = tips,
    .field = {1024, 768},
    .arcade = true,
    .choices = {Choice::pure},
    .set_up = set_up,
};

}  // namespace starsweep::modes
