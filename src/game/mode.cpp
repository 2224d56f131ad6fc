#include "starsweep/game/mode.hpp"

#include "starsweep/game/content/content.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep {

const Content& content_of(const GameOptions& options) {
    return options.content ? *options.content : *shipped_content();
}

const Ship& ship_of(const GameOptions& options, std::size_t player) {
    return options.ships[player] != nullptr ? *options.ships[player]
                                            : *content_of(options).usual_ship;
}

bool ranked(const GameOptions& options) {
    return (options.lives == 0 || options.lives == options.mode->lives) && !options.chosen_stage;
}

GameOptions rematch(GameOptions game, std::uint64_t fresh_seed) {
    if (!game.daily) {
        game.seed = fresh_seed;
    }
    return game;
}

std::unique_ptr<World> new_game(const GameOptions& options) {
    auto world = std::make_unique<World>(options.mode->field,
                                         options.lives > 0 ? options.lives : options.mode->lives,
                                         options.seed, options.players);
    options.mode->set_up(*world, options);
    return world;
}

}  // namespace starsweep
