// Classic's shield: rams and bullets cost no life.
#include "starsweep/game/power_up.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind shield{
    .name = "shield",
    .title = "SHIELD",
    .asset = "pickup-shield",
    .advice = "The shield takes every hit until it fades.",
    .duration = seconds(8),
    .grant = [](Perks& perks) { perks.shielded = true; },
    .in_classic = true,
};

}  // namespace starsweep::power_ups
