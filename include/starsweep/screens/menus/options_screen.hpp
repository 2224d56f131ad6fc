// The options. Each takes effect and is saved as soon as it is changed.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class OptionsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Options"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
};

}  // namespace starsweep
