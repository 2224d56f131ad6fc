// Words across the field: a stage's name, and the warning of a boss.
#pragma once

#include "starsweep/view/draw/layout.hpp"
#include "starsweep/view/field/field_view.hpp"

namespace starsweep {

/// A line of large words on a band across the field, with a line of small ones under it.
void draw_banner(const Pen& hud, const Layout& layout, std::string_view headline,
                 std::string_view detail, Colour colour);

/// Those that go behind the ships and their fire.
void draw_announcements(const Pen& hud, const Layout& layout, const World& world,
                        const Moment& moment);

}  // namespace starsweep
