// Runner: jump over what comes, for as long as you can.
#include "starsweep/game/modes/runner/runner.hpp"

#include <array>

#include "starsweep/core/event_emitter.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/avatar.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/runner/obstacle.hpp"
#include "starsweep/game/modes/runner/terrain.hpp"
#include "starsweep/game/rules/hints.hpp"

namespace starsweep::modes {
namespace {

constexpr Ticks forgiveness = milliseconds(120);
constexpr Ticks safe_time = seconds(1);
constexpr Blast crash{.diameter = 170, .shard = "shard-player", .scale = 0.42F};

void hit(World& world, Runner& runner) {
    if (runner.safe()) {
        return;
    }

    world.lose_life();
    explode(world, runner, crash);
    world.events().emit(LifeLost{runner, "crash"});
    if (world.lives() == 0) {
        world.finish(Outcome::lost, "CRASHED");
    } else {
        runner.make_safe(safe_time);
    }
}

void set_up(World& world, const GameOptions& options) {
    world.spawn<Runner>(options.pure ? 0 : forgiveness);
    world.spawn<Terrain>(!options.pure);
    if (options.pure) {
        world.spawn<Obstacle>(spire, runner_field.width, true);
    }
    world.spawn<Hints>(0.2F).teach("Press {fire} to jump.", 0);
    world.begin_stage(
        {.backdrop = "runner", .music = "runner", .life_sprite = world.lives() > 1 ? "rover" : ""});

    let_players_steer(world);
    world.watch<Runner, Obstacle, CollisionRunnerObstacle>(overlaps);

    EventEmitter& events = world.events();
    events.on<CollisionRunnerObstacle>(
        [&world](const CollisionRunnerObstacle& bump) { hit(world, bump.runner); });
    events.on<ObstaclePassed>([&world](const ObstaclePassed& passed) {
        world.add_score(1);
        world.events().emit(PointScored{passed.obstacle, "runner-point"});
    });
}

constexpr std::array<Tip, 4> tips{{
    {"rover", "Time your jump", "Every jump is the same, and you can jump only from the ground."},
    {"runner-spire", "Clear the rocks",
     "Each thing that you pass is a point. One touch ends the run."},
    {"runner-crater", "Mind the craters",
     "They come faster and faster, but there is always a way through."},
    {"alien-saucer", "Stay down for saucers", "They fly just high enough to drive under."},
}};

}  // namespace

extern const Mode runner{
    .name = "runner",
    .title = "Runner",
    .summary = "Jump a moon rover over rocks and craters, ever faster.",
    .tips = tips,
    .steering = "",
    .firing = "Jump",
    .field = runner_field,
    .lives = 1,
    .arcade = true,
    .choices = {Choice::pure, Choice::pure_lives},
    .set_up = set_up,
};

}  // namespace starsweep::modes
