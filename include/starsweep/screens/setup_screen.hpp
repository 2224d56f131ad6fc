// The choices made before a game begins.
#pragma once

#include <filesystem>

#include "starsweep/screens/menu_screen.hpp"

namespace starsweep {

class SetupScreen final : public MenuScreen {
public:
    /// Practice also offers a choice of mode.
    SetupScreen(Context& shared, const Mode& mode, bool practice);

    std::string name() const override;
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
    Widget mode_choice(const Rect& area);
    Widget stage_choice(const Rect& area);
    void start();

    GameOptions options_;
    bool practice_;
    std::vector<std::filesystem::path> own_stages_;
    std::size_t stage_ = 0;  // 0 for the whole campaign, and then each of the player's own
    std::string stage_title_;
};

}  // namespace starsweep
