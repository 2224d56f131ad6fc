// Everything that changes during a game, as one value that can be copied and put back.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "starsweep/core/random.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/engine/input.hpp"

namespace starsweep {

enum class Outcome { running, won, lost };

std::string_view name_of(Outcome outcome);

/// What is shown beside the field: a score and lives, or also each ship's chain, power and bombs.
enum class Hud { plain, fleet };

/// The stage or wave being played.
struct Stage {
    int number = 1;
    int last = 1;             ///< the number of the game's final stage, or 0 if there is none
    std::string_view unit{};  ///< "WAVE" or "STAGE"; with none, it is not announced
    std::string_view name{};
    std::string_view backdrop{};
    std::string_view music{};        ///< none is silence
    std::string_view life_sprite{};  ///< what a life looks like; with none, lives are not shown
    int enemies = 0;                 ///< how many it began with
    Hud hud = Hud::plain;
    Ticks began = 0;
    bool new_sky = false;  ///< the stage before had another backdrop
};

/// A vector of objects, in the order of creation. Copying it copies the objects.
struct Objects : std::vector<std::unique_ptr<GameObject>> {
    Objects() = default;
    Objects(const Objects& other);
    Objects(Objects&&) = default;
    Objects& operator=(const Objects& other);
    Objects& operator=(Objects&&) = default;
    ~Objects() = default;
};

struct WorldState {
    Objects objects;
    Objects decorations;
    ObjectId last_id = 0;
    Ticks tick = 0;  ///< how many have been played
    Input input;     ///< as of the last tick
    Random random{0};
    std::int64_t score = 0;
    std::array<int, max_players> lives{};
    int deaths = 0;
    Ticks last_death = 0;
    std::size_t peak_objects = 0;
    Ticks frozen_until = 0;
    Stage stage;
    Outcome outcome = Outcome::running;
    std::string_view epitaph;  ///< why it ended, in a few words, if the rules gave any
    bool overflowed = false;   ///< the game was stopped for having too many objects
};

/// Of all that can affect how the game goes on, and nothing else. Replays store it, so what goes
/// into it is a contract: see docs/files.md.
std::uint64_t checksum(const WorldState& state);

}  // namespace starsweep
