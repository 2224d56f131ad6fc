// Decides which ticks of a game are played, and when. The screen knows it only by this interface.
#pragma once

#include <optional>
#include <span>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/backlog.hpp"
#include "starsweep/view/effects/effect.hpp"

namespace starsweep {

class GameRunner {
public:
    /// Whoever the game is run for.
    class Client {
    public:
        virtual ~Client() = default;

        /// What the players at this machine do in the next new tick.
        virtual Input next_input() = 0;

        /// Called once for each new tick, and never for one that is only played again.
        virtual void on_new_tick(std::span<const Effect> effects) = 0;

        /// The game has come to another moment by some other way than new ticks.
        virtual void on_jump() = 0;
    };

    virtual ~GameRunner() = default;

    /// Its world is the same one for as long as the runner lives.
    virtual Session& session() = 0;

    /// Lets one frame's time pass, and plays no more ticks than a `FrameBudget` allows.
    virtual void advance(Duration elapsed, Client& client) = 0;

    /// How far to draw the game from the last tick but one to the last, from 0 to 1.
    virtual float fraction() const = 0;

    // The rest is control over time. A game that is shared with other machines can do without.

    virtual void set_frozen(bool /*frozen*/) {}
    virtual bool frozen() const { return false; }
    virtual bool rewinding() const { return false; }

    /// Freezes the game, and has `advance` move it by so many ticks, on or back.
    virtual void nudge(Ticks /*count*/) {}

    /// Whether it is on its way to a moment that was too far to reach in one frame.
    virtual bool catching_up() const { return false; }

    /// If so, the input of the whole game up to that moment.
    virtual std::optional<Backlog> destination() const { return std::nullopt; }

    /// Whether it has come to the stop that the command line set.
    virtual bool stopped() const { return false; }
};

}  // namespace starsweep
