// A mode is a field, a first population and a set of rules. The loop never asks which is running.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/modes/choices.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/game/stage/start.hpp"

namespace starsweep {

struct GameOptions;
struct Content;
struct Ship;

constexpr int default_lives = 3;
constexpr int max_lives = 99;

/// One point of a mode's instructions.
struct Tip {
    std::string_view sprite;
    std::string_view title;
    std::string_view words;
};

struct Mode {
    std::string_view name;   ///< as typed on the command line
    std::string_view title;  ///< as shown to the player

    std::string_view summary;
    std::span<const Tip> tips{};
    std::string_view steering = "Move";  ///< what those keys do, or nothing
    std::string_view firing = "Fire";

    Size field;
    int lives = default_lives;
    bool arcade = false;  ///< a short game: it is listed under Arcade, and fire starts it again
    Choices choices{};
    std::size_t most_players = 1;

    /// Populates an empty world and subscribes the rules.
    void (*set_up)(World& world, const GameOptions& options);

    constexpr bool offers(Choice choice) const { return choices.has(choice); }
};

using Modes = std::span<const Mode* const>;

/// Each file in src/game/modes defines one mode. The build writes this list from the folder.
Modes all_modes();

/// With the players' input, these decide everything that happens in a game.
struct GameOptions {
    const Mode* mode = nullptr;
    std::uint64_t seed = 1;
    int lives = 0;      ///< with none, the mode's usual number
    bool pure = false;  ///< the lesson's own rules, with nothing added
    Difficulty difficulty = Difficulty::normal;
    std::size_t players = 1;
    PerPlayer<const Ship*> ships{};  ///< with none, the usual one
    bool daily = false;              ///< the seed is the date, as in 20270102

    Stages stages{};  ///< from the one at which the game begins
    Start start{};
    bool chosen_stage = false;  ///< one stage alone, in place of the whole campaign

    /// With none, that of the game's own pack. The stages must have been read with the same.
    std::shared_ptr<const Content> content{};

    bool operator==(const GameOptions&) const = default;
};

const Content& content_of(const GameOptions& options);

const Ship& ship_of(const GameOptions& options, std::size_t player);

/// Whether a game can be compared with others in a table of scores.
bool ranked(const GameOptions& options);

/// The same game again, but with other random numbers. A Daily keeps its seed, which is the date.
GameOptions rematch(GameOptions game, std::uint64_t fresh_seed);

/// A world that is ready for its first tick.
std::unique_ptr<World> new_game(const GameOptions& options);

}  // namespace starsweep
