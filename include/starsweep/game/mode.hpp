// A mode is a field, a first population and a set of rules. The loop never asks which is running.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "starsweep/engine/world.hpp"

namespace starsweep {

struct GameOptions;

struct Mode {
    std::string_view name;   ///< as typed on the command line
    std::string_view title;  ///< as shown to the player
    std::string_view theme;  ///< the name of its backdrop and of its music
    std::string_view summary;
    Size field;
    bool has_pure = false;
    bool has_difficulty = false;
    std::size_t most_players = 1;

    /// Populates an empty world and subscribes the rules.
    void (*set_up)(World& world, const GameOptions& options);
};

/// Each file in src/game/modes defines one mode. The build writes this list from the folder.
std::span<const Mode* const> all_modes();

enum class Difficulty { easy, normal, hard, expert };

constexpr std::array<std::string_view, 4> difficulty_names{"easy", "normal", "hard", "expert"};

constexpr std::string_view name_of(Difficulty difficulty) {
    return difficulty_names.at(static_cast<std::size_t>(difficulty));
}

constexpr int default_lives = 3;
constexpr int max_lives = 99;

/// With the players' input, these decide everything that happens in a game.
struct GameOptions {
    const Mode* mode = nullptr;
    std::uint64_t seed = 1;
    int lives = default_lives;
    bool pure = false;  ///< the lesson's own rules, with nothing added
    Difficulty difficulty = Difficulty::normal;
    std::size_t players = 1;

    bool operator==(const GameOptions&) const = default;
};

/// Whether a game can be compared with others in a table of scores.
bool ranked(const GameOptions& options);

/// A world that is ready for its first tick.
std::unique_ptr<World> new_game(const GameOptions& options);

}  // namespace starsweep
