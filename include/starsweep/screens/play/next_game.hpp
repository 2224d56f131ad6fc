// How a game has ended, and what the player can do next.
#pragma once

#include "starsweep/game/session.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/play_overlay.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/layout.hpp"

namespace starsweep {

/// In practice the end can still be rewound, so that is never over for good.
bool over_for_good(const Session& session);

bool won_the_campaign(const Session& session);
bool lost_the_campaign(const Session& session);

/// What is offered once the game is over.
Afterword afterword_for(const Context& context, const Session& session, bool new_best);

/// With a mouse alone: the button in the corner or, once an arcade game is over, the offer of
/// results.
bool asks_to_leave(const ButtonEvent& press, const Context& context, const Session& session,
                   const Layout& layout);

}  // namespace starsweep
