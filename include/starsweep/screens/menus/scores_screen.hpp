// Leafs through the tables that hold a score.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class ScoresScreen final : public MenuScreen {
public:
    explicit ScoresScreen(Context& shared);

    std::string name() const override { return "Scores"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;

    std::vector<GameOptions> tables_;
    std::size_t shown_ = 0;
};

}  // namespace starsweep
