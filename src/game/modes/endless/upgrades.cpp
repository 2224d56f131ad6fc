#include "starsweep/game/modes/endless/upgrades.hpp"

#include <array>
#include <string_view>

#include "starsweep/game/hero.hpp"

namespace starsweep {
namespace {

constexpr int unlimited = 1'000'000;

constexpr Upgrade lasting(std::string_view title, std::string_view asset, std::string_view effect,
                          int most, void (*grant)(Perks&)) {
    return {{.name = asset.substr(asset.find('-') + 1),
             .title = title,
             .asset = asset,
             .advice = effect,
             .grant = grant},
            most};
}

constexpr Upgrade gift(std::string_view title, std::string_view asset, std::string_view effect,
                       void (*give)(World&, Hero&)) {
    return {{.name = asset.substr(asset.find('-') + 1),
             .title = title,
             .asset = asset,
             .advice = effect,
             .at_once = give},
            unlimited};
}

constexpr std::array upgrades{
    lasting("HEAVY SHOT", "upgrade-damage", "A fifth more damage", unlimited,
            [](Perks& perks) { perks.damage_percent += 20; }),
    lasting("OVERDRIVE", "upgrade-rate", "A faster gun", 2,
            [](Perks& perks) { ++perks.quicker_reload; }),
    lasting("WINGMEN", "upgrade-wingman", "Two homing drones", 2,
            [](Perks& perks) { perks.wingmen += 2; }),
    lasting("BARRIER", "upgrade-shield", "Stops a hit, and recharges", 3,
            [](Perks& perks) {
                perks.barrier_recharge = perks.barrier_recharge == 0
                                             ? seconds(60)
                                             : perks.barrier_recharge - seconds(15);
            }),
    lasting("LONG FUSE", "upgrade-chain", "Chains last 1 s longer", 2,
            [](Perks& perks) { perks.longer_chain += seconds(1); }),
    lasting("TRACTOR", "upgrade-magnet", "Pickups come to you", 1,
            [](Perks& perks) { perks.reach = 2000; }),
    lasting("DAREDEVIL", "upgrade-graze", "Grazes pay 5 times more", 2,
            [](Perks& perks) { perks.graze_factor *= 5; }),
    gift("REARM", "upgrade-bombs", "Full bombs and power",
         [](World&, Hero& hero) {
             hero.weapon().bombs = max_bombs;
             hero.weapon().power = max_power;
         }),
    gift("SPARE SHIP", "upgrade-ship", "One more life",
         [](World& world, Hero& hero) { world.gain_life(hero.player()); }),
};

}  // namespace

std::span<const Upgrade> all_upgrades() {
    return upgrades;
}

}  // namespace starsweep
