// The campaign: stages of waves and bosses, read from files.
#include "starsweep/game/campaign_rules.hpp"
#include "starsweep/game/coach.hpp"
#include "starsweep/game/director.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/halo.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/tally.hpp"

namespace starsweep::modes {
namespace {

constexpr Vec2 hero_start{360, 820};

constexpr std::int64_t clear_bonus = 10'000;
constexpr std::int64_t flawless_bonus = 20'000;
constexpr std::int64_t bonus_per_bomb = 2000;

void begin_stage(World& world, const Stages& stages, std::size_t index) {
    const StagePlan& plan = *stages[index];
    world.spawn<Director>(plan);
    world.first<Tally>()->figures = {};
    world.begin_stage({.number = static_cast<int>(index) + 1,
                       .last = static_cast<int>(stages.size()),
                       .unit = "STAGE",
                       .name = plan.name,
                       .backdrop = plan.backdrop,
                       .music = plan.music,
                       .enemies = static_cast<int>(plan.entrances.size())});
}

void reward_clearing(World& world) {
    Hero& hero = *world.first<Hero>();
    StageFigures& figures = world.first<Tally>()->figures;

    figures.bonus = clear_bonus + (figures.deaths == 0 ? flawless_bonus : 0) +
                    bonus_per_bomb * hero.weapon().bombs;
    world.add_score(figures.bonus);
    world.change_music("");
    fizzle_all_bullets(world);
    Halo::of(world, hero).reprieve();
}

void move_on_after_results(World& world, const Stages& stages) {
    Director& director = *world.first<Director>();
    if (!director.cleared() || world.tick() < *director.cleared() + results_time) {
        return;
    }

    if (world.stage().number == world.stage().last) {
        world.finish(Outcome::won);
    } else {
        director.kill();
        begin_stage(world, stages, static_cast<std::size_t>(world.stage().number));
    }
}

void set_up(World& world, const GameOptions& options) {
    const Ship& ship = options.ship != nullptr ? *options.ship : *all_ships().front();
    Hero& hero = world.spawn<Hero>(ship, hero_start - half(ship.hitbox));
    hero.weapon().bombs = starting_bombs;
    world.spawn<Halo>(hero);
    world.spawn<Tally>();
    add_coach(world);
    begin_stage(world, options.stages, 0);

    world.limit_objects(campaign_object_limit);
    let_players_steer(world);
    add_attack_rules(world);
    add_defence_rules(world);
    world.events().on<StageCleared>([&world](const StageCleared&) { reward_clearing(world); });

    // This listener's copy of the stages keeps them alive for as long as the world is.
    world.events().on<TickEnded>([&world, stages = options.stages](const TickEnded&) {
        move_on_after_results(world, stages);
    });
}

}  // namespace

extern const Mode campaign{
    .name = "campaign",
    .title = "Campaign",
    .summary = "Fight through waves and bosses with bombs, focus and a chain to keep.",
    .field = campaign_field,
    .has_difficulty = true,
    .has_stages = true,
    .set_up = set_up,
};

}  // namespace starsweep::modes
