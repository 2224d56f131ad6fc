// Ready-made games and input for tests.
#pragma once

#include <initializer_list>
#include <memory>

#include "starsweep/game/session.hpp"

namespace starsweep {

Input holding(std::initializer_list<Key> keys);

GameOptions classic_options(std::uint64_t seed = 1);

/// The campaign as shipped, or a stage of the test's own.
GameOptions campaign_options(Difficulty difficulty = Difficulty::normal, std::uint64_t seed = 1);
GameOptions stage_options(const std::string& text, Difficulty difficulty = Difficulty::normal);

/// One stage of the campaign, alone.
GameOptions one_stage(int number, Difficulty difficulty = Difficulty::normal, int phase = 0);

/// The usual game of any mode.
GameOptions options_for(const Mode& mode, std::uint64_t seed);

/// A new game, in the spotlight.
std::unique_ptr<World> spotlit_game(const GameOptions& options);

std::unique_ptr<World> arcade_game(std::string_view mode, bool pure);

/// Pure Classic with these enemies in place of its formation.
std::unique_ptr<World> classic_with_enemies_at(std::initializer_list<Vec2> corners, int lives = 3);

void run(World& world, Ticks ticks, const Input& input = {});

/// Changes keys at random about six times a second, as a busy player does.
Driver fidget(std::uint64_t seed);

/// A game played by `driver` to its end, or for `ticks`.
Session played(const GameOptions& options, const Driver& driver, Ticks ticks,
               bool practice = false);

/// Counts the messages of one type for as long as the world lives.
template <class Message>
std::shared_ptr<int> count_of(World& world) {
    auto count = std::make_shared<int>();
    world.events().on<Message>([count](const Message&) { ++*count; });
    return count;
}

}  // namespace starsweep
