// Classic's rapid fire: the gun reloads three times as fast.
#include "starsweep/game/power_up.hpp"

namespace starsweep::power_ups {
namespace {

void hasten_gun(Perks& perks) {
    perks.fire_rate = 3;
}

}  // namespace

extern const PowerUpKind rapid_fire{
    .name = "rapid_fire",
    .title = "RAPID FIRE",
    .asset = "pickup-rapid",
    .advice = "Rapid fire speeds up your gun for a while.",
    .duration = seconds(8),
    .grant = hasten_gun,
    .in_classic = true,
};

}  // namespace starsweep::power_ups
