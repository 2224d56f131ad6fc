// Rapid fire: the gun reloads three times as fast.
#include "starsweep/game/power_up.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind rapid_fire{
    .name = "rapid_fire",
    .title = "RAPID FIRE",
    .asset = "pickup-rapid",
    .advice = "Rapid fire speeds up your gun for a while.",
    .duration = seconds(8),
    .grant = [](Perks& perks) { perks.fire_rate = 3; },
};

}  // namespace starsweep::power_ups
