// Overcharge: every shot does double damage.
#include "starsweep/game/power_up.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind overcharge{
    .name = "overcharge",
    .title = "OVERCHARGE",
    .asset = "pickup-power",
    .advice = "Overcharge doubles your damage for a while.",
    .duration = seconds(10),
    .grant = [](Perks& perks) { perks.damage_percent *= 2; },
    .in_classic = false,
};

}  // namespace starsweep::power_ups
