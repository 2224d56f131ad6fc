#include "starsweep/game/stage/stage_mode_setup.hpp"

#include <cstdint>

#include "starsweep/game/enemy/aura.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/player/drones.hpp"
#include "starsweep/game/player/graze_box.hpp"
#include "starsweep/game/player/hero_defences.hpp"
#include "starsweep/game/player/rescue.hpp"
#include "starsweep/game/rules/hints.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/rules/stage_mode_rules.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/stage/director.hpp"

namespace starsweep {
namespace {

constexpr Vec2 hero_start{360, 820};
constexpr float wing_distance = 90;

void spawn_heroes(World& world, const GameOptions& options) {
    for (std::size_t player = 0; player < options.players; ++player) {
        const Ship& ship = ship_of(options, player);
        const Kit& kit = options.start.kits[player];
        const float side = options.players == 1 ? 0 : player == 0 ? -wing_distance : wing_distance;

        Hero& hero =
            world.spawn<Hero>(ship, hero_start + Vec2{side, 0} - half(ship.hitbox), player);
        hero.weapon().power = kit.power;
        hero.weapon().bombs = kit.bombs;
        if (kit.lives > 0) {
            world.set_lives(player, kit.lives);
        }
    }

    const Content& content = content_of(options);
    for (const Hero* hero : world.all<Hero>()) {
        world.spawn<HeroDefences>(*hero, content.rules, options.players > 1);
        world.spawn<GrazeBox>(*hero, content.rules.graze_width);
        world.spawn<Drones>(*hero, content.drones);
    }
}

void reward_clearing(World& world) {
    const Scoring& scoring = content_of(world).scoring;
    ScoreChain& score_chain = *world.first<ScoreChain>();
    score_chain.bonus =
        scoring.clear_bonus + (score_chain.stats.deaths == 0 ? scoring.flawless_bonus : 0);
    for (const Hero* hero : world.all<Hero>()) {
        score_chain.bonus += scoring.bonus_per_bomb * hero->weapon().bombs;
        HeroDefences::of(world, *hero).reprieve();
    }
    for (Rescue* rescue : world.all<Rescue>()) {
        rescue->complete(world);
    }

    world.add_score(score_chain.bonus);
    world.change_music("");
    fizzle_all_bullets(world);
}

}  // namespace

void set_up_stage_mode(World& world, const GameOptions& options) {
    spawn_heroes(world, options);
    world.add_score(options.start.score);
    world.spawn<ScoreChain>(content_of(options), options.start.score, options.start.stats);

    // In 0.1.0 a ship's graze box and its defences were one object.
    const bool as_of_old = content_of(options).rules.limit_counts_decorations;
    world.limit_objects(campaign_object_limit + (as_of_old ? options.players : 0), as_of_old);

    add_hints(world, options);
    let_players_steer(world);
    add_aura_rules(world);
    add_damage_rules(world);
    add_survival_rules(world);
    world.events().on<StageCleared>([&world](const StageCleared&) { reward_clearing(world); });
}

EnemyScaling base_scaling(const GameOptions& options) {
    return {.health_percent =
                options.players > 1 ? content_of(options).rules.health_percent_for_two : 100};
}

void begin_stage(World& world, const Director& director, const StagePlan& look, Stage numbering) {
    if (Director* finished = world.first<Director>()) {
        finished->kill();
    }
    world.spawn<Director>(director);
    world.first<ScoreChain>()->begin_stage();

    numbering.hud = Hud::fleet;
    numbering.name = look.name;
    numbering.backdrop = look.backdrop;
    numbering.music = look.music;
    world.begin_stage(numbering);
}

}  // namespace starsweep
