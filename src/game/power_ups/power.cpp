// Power: the gun goes up a level, until a ship is lost.
#include <algorithm>

#include "starsweep/game/hero.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind power{
    .name = "power",
    .title = "POWER",
    .asset = "pickup-power",
    .advice = "Power raises your gun a level, up to five.",
    .at_once =
        [](World&, Hero& hero) {
            hero.weapon().power = std::min(hero.weapon().power + 1, max_power);
        },
    .in_classic = false,
};

}  // namespace starsweep::power_ups
