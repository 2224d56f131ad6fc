// How to play, on one page.
#pragma once

#include "starsweep/screens/menu_screen.hpp"

namespace starsweep {

class HelpScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "How to play"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& page) const override;
};

}  // namespace starsweep
