// A campaign game in which nothing happens but what a test sets up.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/rules/score_chain.hpp"

#include "support/games.hpp"

namespace starsweep {

/// One harmless enemy waits in a corner, so that the stage goes on.
constexpr const char* quiet_stage =
    "wave = [{ kind = 'courier', after = 0, lane = 1, path = [[0, 50, 60], [0, 51, 60]] }]";

struct Arena {
    /// Starts afresh with that stage, or with these ships, one for each player.
    void stage(const std::string& text);
    void fly(std::initializer_list<std::string_view> ships, int lives = default_lives);

    Hero& hero(std::size_t player = 0) const { return *hero_of(*game, player); }
    ScoreChain& score_chain() const { return *game->first<ScoreChain>(); }

    /// It keeps still there, with its parts and its aura.
    Enemy& add(std::string_view kind, Vec2 centre) const;

    /// The living enemies of a kind.
    std::vector<Enemy*> every(std::string_view kind) const;

    // Each of these plays a tick.
    void shoot_down(std::string_view kind) const;
    void hit_the_hero(std::size_t player = 0) const;
    void give(std::string_view kind) const;

    std::unique_ptr<World> game = spotlit_game(stage_options(quiet_stage));
};

}  // namespace starsweep
