// The choices made before a game begins.
#pragma once

#include "starsweep/screens/menu_screen.hpp"

namespace starsweep {

class SetupScreen final : public MenuScreen {
public:
    SetupScreen(Context& shared, const Mode& mode, bool practice);

    std::string name() const override;
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
    void start();

    GameOptions options_;
    bool practice_;
};

}  // namespace starsweep
