// The choices that the screens before a game have in common.
#pragma once

#include <vector>

#include "starsweep/game/mode.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/widgets/widgets.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// Adds a widget for each choice that the mode has: its rules, difficulty, players and ships.
/// The options must outlive the widgets.
void add_game_choices(GameOptions& game, Column& rows, std::vector<Widget>& widgets);

Widget mode_choice(const Rect& area, const Mode& current, std::function<void(const Mode&)> choose);

/// The buttons that steer and fire, as far as the mode has any use for them.
std::vector<Prompt> main_controls(const Context& context, const Mode& mode);

/// Closes the menus, and begins. `speed` is the slowest that the run has been played at so far.
void start_game(Context& context, GameOptions game, bool practice, int speed = 100);

}  // namespace starsweep
