// Draws a table of scores.
#pragma once

#include <span>
#include <string>

#include "starsweep/files/profile/scores.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// A wide area also shows each game's stage and date. The game named `lit` stands out.
void draw_score_list(const Pen& page, const Rect& area, std::span<const Score> scores,
                     std::string_view lit = "");

/// "Classic, pure".
std::string describe(const GameOptions& options);

}  // namespace starsweep
