// Endless: sector after sector built from the campaign, each harder than the last.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "starsweep/core/event_emitter.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/endless/sector.hpp"
#include "starsweep/game/modes/endless/upgrade_choice.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/stage_mode_setup.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep::modes {
namespace {

void begin_sector(World& world, const GameOptions& options, int number) {
    const Director* before = world.first<Director>();

    // From the seed alone, so that everyone who plays a day's Daily meets the same sectors.
    Random random(Random(options.seed).bits() + static_cast<std::uint64_t>(number));
    const Sector sector =
        build_sector(options.stages, content_of(options).endless, number,
                     before != nullptr ? before->plan().home : -1, base_scaling(options), random);
    begin_stage(world, Director(sector.plan, sector.scaling),
                *options.stages[static_cast<std::size_t>(sector.plan->home)],
                {.number = number, .last = 0, .unit = "SECTOR"});
}

// Each sector gives each ship one upgrade.
bool has_chosen(const World& world, const Hero& hero) {
    return std::ssize(hero.powers().kept()) >= world.stage().number;
}

void move_on_once_all_have_chosen(World& world, const GameOptions& options) {
    if (!world.first<Director>()->cleared() || world.first<UpgradeChoice>() == nullptr) {
        return;
    }

    const std::vector<UpgradeChoice*> offers = world.all<UpgradeChoice>();
    for (Hero* hero : world.all<Hero>()) {
        if (!has_chosen(world, *hero)) {
            if (!offers.front()->expired()) {
                return;
            }
            const auto distance = [hero](const UpgradeChoice* offer) {
                return length(offer->centre() - hero->centre());
            };
            std::ranges::min(offers, {}, distance)->give_to(world, *hero);
        }
    }

    for (UpgradeChoice* offer : offers) {
        offer->kill();
    }
    begin_sector(world, options, world.stage().number + 1);
}

void set_up(World& world, const GameOptions& options) {
    set_up_stage_mode(world, options);
    begin_sector(world, options, 1);
    world.watch<Hero, UpgradeChoice, CollisionHeroUpgrade>(intersects);

    EventEmitter& events = world.events();
    events.on<StageCleared>([&world](const StageCleared&) { offer_upgrades(world); });
    events.on<CollisionHeroUpgrade>([&world](const CollisionHeroUpgrade& choice) {
        if (choice.offer.open() && !has_chosen(world, choice.hero)) {
            choice.offer.give_to(world, choice.hero);
        }
    });

    // This listener's copy of the stages keeps them alive for as long as the world is.
    events.on<TickEnded>(
        [&world, options](const TickEnded&) { move_on_once_all_have_chosen(world, options); });
}

constexpr std::array<Tip, 4> tips{{
    {"hero", "It flies like the campaign",
     "Guard your core, keep the chain, and bomb when cornered."},
    {"enemy-gunship", "It only gets harder",
     "Each sector is faster and tougher, and ends with a boss."},
    {"upgrade-damage", "Choose an upgrade",
     "After each boss, fly into one of three. Most last for the whole game."},
    {"escape-pod", "Rescue your partner", "With two players, stay beside a pod to give it a ship."},
}};

}  // namespace

extern const Mode endless{
    .name = "endless",
    .title = "Endless",
    .summary =
        "Ever harder waves, with an upgrade after each boss. Daily is the same for everyone.",
    .tips = tips,
    .field = campaign_field,
    .choices = {Choice::difficulty, Choice::ship, Choice::daily},
    .most_players = 2,
    .set_up = set_up,
};

}  // namespace starsweep::modes
