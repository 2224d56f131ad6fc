#include "starsweep/game/mode.hpp"

namespace starsweep {

bool ranked(const GameOptions& options) {
    return options.lives == default_lives && !options.chosen_stage;
}

std::unique_ptr<World> new_game(const GameOptions& options) {
    auto world = std::make_unique<World>(options.mode->field, options.lives, options.seed);
    options.mode->set_up(*world, options);
    return world;
}

}  // namespace starsweep
