// The choice among the short games.
#pragma once

#include <string>
#include <vector>

#include "starsweep/game/mode.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"
#include "starsweep/screens/widgets/widgets.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

class ArcadeScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Arcade"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
    Widget cabinet(const Rect& area, const Mode& mode);
};

}  // namespace starsweep
