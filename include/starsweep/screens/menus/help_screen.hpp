// How to play: a page for each mode.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "starsweep/game/mode.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"
#include "starsweep/screens/widgets/widgets.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

class HelpScreen final : public MenuScreen {
public:
    HelpScreen(Context& shared, const Mode& mode) : MenuScreen(shared), mode_(&mode) {}

    std::string name() const override { return "How to play"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& page) const override;

    const Mode* mode_;
};

/// One below another, from the area's top.
void draw_tips(const Pen& page, const Rect& area, std::span<const Tip> tips);

}  // namespace starsweep
