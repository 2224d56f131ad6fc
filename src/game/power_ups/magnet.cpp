// The magnet: pickups come to the ship from anywhere in the field.
#include "starsweep/game/power_up.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind magnet{
    .name = "magnet",
    .title = "MAGNET",
    .asset = "pickup-magnet",
    .advice = "The magnet pulls in every pickup for a while.",
    .duration = seconds(25),
    .grant = [](Perks& perks) { perks.reach = 2000; },
    .in_classic = false,
};

}  // namespace starsweep::power_ups
