// Draws buttons as key caps, with what they do beside them.
#pragma once

#include <span>

#include "starsweep/screens/shell/screen.hpp"

namespace starsweep {

/// From `at` rightward, with the middle of the caps at its height. Returns the width used.
float draw_buttons(const Pen& pen, Vec2 at, std::span<const std::string> buttons);

/// Side by side, centred on `at`.
void draw_prompts_centred(const Pen& pen, Vec2 at, const std::vector<Prompt>& prompts);

/// Along the bottom of the window. Returns where each one went. For touch, those with an action
/// are buttons and the others are left out.
std::vector<Rect> draw_prompt_bar(const Pen& pen, const Context& context, float left,
                                  const std::vector<Prompt>& prompts);

}  // namespace starsweep
