#include "starsweep/game/stage/resume_points.hpp"

#include <algorithm>

#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/weapon.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/stage/director.hpp"

namespace starsweep {

Start fresh_start(const GameOptions& game, Place place) {
    // By its bosses, a stage has handed out more.
    const int power = stage_numbered(game, place.stage)->power + (place.phase > 0 ? 2 : 0);
    const Kit kit{.power = std::min(power, max_power)};
    return {.place = place, .kits = {kit, kit}};
}

std::uint64_t run_numbered(std::uint64_t bits) {
    return Random(bits).bits() % most_runs + 1;
}

Start after_clearing(const World& world, const GameOptions& game, std::uint64_t run) {
    Start start{.place = {world.stage().number + 1},
                .score = world.score(),
                .stats = world.first<ScoreChain>()->whole_run(),
                .continues = game.start.continues,
                .run = run};
    for (const Hero* hero : world.all<Hero>()) {
        start.kits[hero->player()] = {world.lives_of(hero->player()), hero->weapon().power,
                                      hero->weapon().bombs};
    }
    return start;
}

Start continue_point(const World& world, const GameOptions& game, std::uint64_t run) {
    Place place{world.stage().number};
    if (const Boss* boss = boss_in(world)) {
        const auto last_phase = boss->kind().phases.size() - 1;
        place.phase = world.first<Director>()->phase_reached() -
                      static_cast<int>(std::min(boss->phase(), last_phase));
    }

    Start start = fresh_start(game, place);
    start.stats = world.first<ScoreChain>()->whole_run();
    start.continues = std::min(game.start.continues + 1, most_counted);
    start.run = run_numbered(run);
    return start;
}

GameOptions starting_at(GameOptions game, const Start& start) {
    game.stages.erase(game.stages.begin(),
                      game.stages.begin() + (start.place.stage - game.start.place.stage));
    game.stages.resize(game.chosen_stage ? 1 : game.stages.size());
    game.start = start;

    // The stage may have been edited since, and have fewer phases.
    game.start.place.phase =
        std::min(start.place.phase, static_cast<int>(boss_phases(*game.stages.front()).size()));
    return game;
}

const SharedStage& stage_numbered(const GameOptions& game, int number) {
    return game.stages.at(static_cast<std::size_t>(number - game.start.place.stage));
}

}  // namespace starsweep
