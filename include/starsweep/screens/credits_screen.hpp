// What the game is made with, and where it came from.
#pragma once

#include "starsweep/screens/menu_screen.hpp"

namespace starsweep {

class CreditsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Credits"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
};

}  // namespace starsweep
