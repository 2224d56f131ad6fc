// What is drawn over a game for the person playing it: reminders, the rewind gauge, the ending.
#pragma once

#include "starsweep/game/session.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/layout.hpp"

namespace starsweep {

/// Where a player with only a mouse clicks to pause, on the page.
Rect pause_button(const Context& context);
void draw_pause_button(const Pen& page, const Rect& area);

/// Where the second of two offers is at the end of a game, in the window's pixels.
Rect last_offer(const Layout& layout);

/// "VICTORY" or "GAME OVER", and a line on why.
std::string_view headline_for(Outcome outcome);
std::string_view cause_of_end(const World& world);

/// For --watch: what is wrong with the stage as last saved, if anything.
void draw_stage_errors(const Pen& page, std::string_view errors);

/// What to say once the game is over.
struct Afterword {
    std::vector<Prompt> offers{};
    bool new_best = false;
};

enum class PlayState { forward, waiting, rewinding };

void draw_play_overlay(const Pen& window, const Context& context, const Layout& layout,
                       const Session& session, PlayState motion, const Afterword& end);

}  // namespace starsweep
