// Gallery: shoot as many rows of targets as you can in a minute.
#include "starsweep/game/classic_rules.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/row_cleared.hpp"

namespace starsweep::modes {
namespace {

constexpr Ticks time_allowed = seconds(60);
constexpr std::int64_t row_bonus = 1000;

void spawn_row(World& world) {
    const float y = world.random().real(80, 360);
    for (int column = 0; column < 7; ++column) {
        const Vec2 home{152 + 120 * static_cast<float>(column), y};
        world.spawn<Enemy>(kind_named("manta", enemy_kinds()), Sinking{.sway = 90, .home = home});
    }
}

void add_row_rules(World& world) {
    EventEmitter& events = world.events();

    events.on<EnemyKilled>([&world](const EnemyKilled& kill) {
        if (world.count<Enemy>() == 0) {
            world.events().emit(RowCleared{kill.enemy.centre()});
        }
    });

    events.on<RowCleared>([&world](const RowCleared&) { spawn_row(world); });
    events.on<RowCleared>([&world](const RowCleared& row) {
        world.add_score(row_bonus);
        world.spawn<Explosion>(row.last_kill, Blast{.diameter = 280, .points = row_bonus},
                               world.tick());
    });
}

void set_up(World& world, const GameOptions& /*options*/) {
    world.spawn<Hero>(kind_named("spread", all_ships()), Vec2{509, 660});
    spawn_row(world);
    world.begin_stage({.backdrop = "classic", .music = "classic"});

    let_players_steer(world);
    add_shooting_rule(world, points_per_kill);
    add_row_rules(world);

    world.events().on<TickEnded>([&world](const TickEnded&) {
        if (world.tick() + 1 == time_allowed) {
            world.finish(Outcome::lost, "TIME IS UP");
        }
    });
}

}  // namespace

extern const Mode gallery{
    .name = "gallery",
    .title = "Gallery",
    .summary = "Shoot as many rows as you can in a minute.",
    .field = {1024, 768},
    .set_up = set_up,
};

}  // namespace starsweep::modes
