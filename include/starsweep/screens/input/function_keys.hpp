// The inspector and screenshots are worked with function keys. Where there are none, the digit of
// the same number stands in, and on a pad the buttons that play leaves free.
#pragma once

#include <string>

#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

/// The key for which a button stands, unless the player has bound it; or else the same button.
ButtonEvent as_function_key(const ButtonEvent& button, const Context& context);

/// What to show for one of those keys, on the device in use.
std::string function_button(const Context& context, const std::string& key);

}  // namespace starsweep
