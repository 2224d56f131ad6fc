// Meteors: a whole game on Starsweep, with a mode, an enemy and a rule of its own.
#include <iostream>

#include <starsweep/app/run.hpp>
#include <starsweep/game/classic_rules.hpp>
#include <starsweep/game/enemy.hpp>
#include <starsweep/game/hero.hpp>
#include <starsweep/game/laser.hpp>
#include <starsweep/game/messages.hpp>

namespace {

using namespace starsweep;

constexpr const char* meteor_picture = R"svg(
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64" stroke-linejoin="round">
  <path d="M-8,-30 16,-26 30,-6 24,20 2,30 -22,22 -30,-8Z" fill="#5b4a52" stroke="#070a14" stroke-width="3"/>
  <path d="M-8,-28 15,-24 8,-6 -12,-2 -28,-8Z" fill="#8d7a7c"/>
  <path d="M28,-6 23,19 2,28 4,10 8,-6Z" fill="#3a2f3b"/>
  <path d="M15,-22 8,-6 -12,-2 -20,18M8,-6 4,10 20,17" fill="none" stroke="#ff8c1a" stroke-width="2.5"/>
</svg>)svg";

EnemyKind meteor(float width, std::int64_t points) {
    return {.name = "meteor",
            .sprite = "meteor",
            .image = std::make_shared<std::string>(meteor_picture),
            .shard = "shard-rock",
            .picture = {width, width},
            .spin = per_second(50),
            .hitbox = Size{width, width} * 0.8F,
            .points = points};
}

const EnemyKind large = meteor(104, 20);
const EnemyKind small = meteor(52, 50);

void shoot(World& world, const Hero& hero) {
    world.spawn<Laser>(hero.centre() + Vec2{-4, -64}, Vec2{0, -per_second(900)});
}

constexpr Ship tug{
    .name = "tug",
    .hitbox = {44, 44},
    .movement = {.speed = per_second(480), .margin = 16},
    .weapon = {.reload = milliseconds(220), .sound = "shot", .shoot = shoot},
    .look = {.sprites = {"hero"}, .size = {80, 80}, .engine = {12, 31}, .nose = {0, -40}},
};

void throw_in(World& world, const EnemyKind& kind, Vec2 centre) {
    Random& random = world.random();
    const Vec2 velocity{per_second(random.real(-90, 90)), per_second(random.real(110, 240))};
    world.spawn<Enemy>(kind, Drifting{centre, velocity});
}

// One comes every second at first, and ever more often after that.
void rain(World& world) {
    const Ticks interval = std::max(seconds(1) - world.tick() / 90, milliseconds(150));
    if (world.random().whole(1, interval) == 1) {
        throw_in(world, large, {world.random().real(0, world.field().width), -60});
    }
}

void split(World& world, const Enemy& enemy) {
    if (&enemy.kind() == &large) {
        throw_in(world, small, enemy.centre() - Vec2{30, 0});
        throw_in(world, small, enemy.centre() + Vec2{30, 0});
    }
}

void set_up(World& world, const GameOptions& /*options*/) {
    world.spawn<Hero>(tug, Vec2{490, 640});
    world.begin_stage({.backdrop = "belt", .music = "belt", .life_sprite = "hero"});

    let_players_steer(world);
    add_ramming_rule(world, seconds(2));
    add_shooting_rule(world, std::nullopt);
    world.events().on<TickEnded>([&world](const TickEnded&) { rain(world); });
    world.events().on<EnemyKilled>([&world](const EnemyKilled& kill) { split(world, kill.enemy); });
}

constexpr Mode meteors{
    .name = "meteors",
    .title = "Meteors",
    .summary = "Shoot the meteors. The large ones split in two.",
    .field = {1024, 768},
    .arcade = true,
    .set_up = set_up,
};

}  // namespace

int main(int count, char** arguments) {
    return starsweep::run(meteors, {arguments + 1, arguments + count}, std::cout, std::cerr);
}
