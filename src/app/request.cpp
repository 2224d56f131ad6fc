#include "starsweep/app/request.hpp"

namespace starsweep {

Driver Request::driver() const {
    if (script) {
        return [tape = script->tape](const World& world) { return tape.at(world.tick()); };
    }
    if (autopilot) {
        return Autopilot(*autopilot, game.seed);
    }
    return {};
}

}  // namespace starsweep
