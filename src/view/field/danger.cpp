#include "starsweep/view/field/danger.hpp"

#include "starsweep/game/enemy.hpp"
#include "starsweep/view/draw/easing.hpp"

namespace starsweep {

float danger(const World& world) {
    constexpr float first_warning = 150;
    constexpr float full_warning = 70;

    float room = first_warning;
    for (const Enemy* enemy : world.all<Enemy>()) {
        if (enemy->motion().sinking()) {
            room = std::min(room, world.field().height - enemy->bounds().bottom);
        }
    }
    return ramp(room, first_warning, full_warning);
}

}  // namespace starsweep
