// An extra ship: one more life.
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind extra_ship{
    .name = "extra_ship",
    .title = "EXTRA SHIP",
    .asset = "pickup-ship",
    .advice = "An extra ship.",
    .at_once = [](World& world, Hero& hero) { world.gain_life(hero.player()); },
    .in_classic = false,
};

}  // namespace starsweep::power_ups
