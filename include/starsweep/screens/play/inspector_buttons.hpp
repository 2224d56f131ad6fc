// The inspector is worked with function keys. On a pad, the buttons that play leaves free stand in.
#pragma once

#include <string>

#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

/// The key for which a pad's button stands, unless the player has bound it; or else the same
/// button.
ButtonEvent as_inspector_key(const ButtonEvent& button, const Bindings& bindings);

/// What to show for one of those keys, on the device in use.
std::string inspector_button(const Context& context, const std::string& key);

}  // namespace starsweep
