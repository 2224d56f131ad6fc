// A bomb: one more to carry.
#include <algorithm>

#include "starsweep/game/hero.hpp"

namespace starsweep::power_ups {

extern const PowerUpKind bomb{
    .name = "bomb",
    .title = "BOMB",
    .asset = "pickup-bomb",
    .advice = "One more bomb. Press {bomb} to use it.",
    .at_once =
        [](World&, Hero& hero) {
            hero.weapon().bombs = std::min(hero.weapon().bombs + 1, max_bombs);
        },
    .in_classic = false,
};

}  // namespace starsweep::power_ups
