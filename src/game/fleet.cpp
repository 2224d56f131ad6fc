#include "starsweep/game/fleet.hpp"

#include <cstdint>

#include "starsweep/game/aura.hpp"
#include "starsweep/game/campaign_rules.hpp"
#include "starsweep/game/coach.hpp"
#include "starsweep/game/director.hpp"
#include "starsweep/game/drones.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/halo.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/rescue.hpp"
#include "starsweep/game/ship.hpp"
#include "starsweep/game/tally.hpp"

namespace starsweep {
namespace {

constexpr Vec2 hero_start{360, 820};
constexpr float wing_distance = 90;
constexpr int health_percent_for_two = 160;

constexpr std::int64_t clear_bonus = 10'000;
constexpr std::int64_t flawless_bonus = 20'000;
constexpr std::int64_t bonus_per_bomb = 2000;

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

    for (const Hero* hero : world.all<Hero>()) {
        world.spawn<Halo>(*hero, options.players > 1);
        world.spawn<Drones>(*hero);
    }
}

void reward_clearing(World& world) {
    Tally& tally = *world.first<Tally>();
    tally.bonus = clear_bonus + (tally.figures.deaths == 0 ? flawless_bonus : 0);
    for (const Hero* hero : world.all<Hero>()) {
        tally.bonus += bonus_per_bomb * hero->weapon().bombs;
        Halo::of(world, *hero).reprieve();
    }
    for (Rescue* rescue : world.all<Rescue>()) {
        rescue->complete(world);
    }

    world.add_score(tally.bonus);
    world.change_music("");
    fizzle_all_bullets(world);
}

}  // namespace

void launch_fleet(World& world, const GameOptions& options) {
    spawn_heroes(world, options);
    world.add_score(options.start.score);
    world.spawn<Tally>(options.start.score, options.start.figures);
    world.limit_objects(campaign_object_limit);

    add_coach(world, options);
    let_players_steer(world);
    add_aura_rules(world);
    add_attack_rules(world);
    add_defence_rules(world);
    world.events().on<StageCleared>([&world](const StageCleared&) { reward_clearing(world); });
}

Heat base_heat(const GameOptions& options) {
    return {.health_percent = options.players > 1 ? health_percent_for_two : 100};
}

void begin_stage(World& world, const Director& director, const StagePlan& look, Stage numbering) {
    if (Director* finished = world.first<Director>()) {
        finished->kill();
    }
    world.spawn<Director>(director);
    world.first<Tally>()->begin_stage();

    numbering.name = look.name;
    numbering.backdrop = look.backdrop;
    numbering.music = look.music;
    world.begin_stage(numbering);
}

}  // namespace starsweep
