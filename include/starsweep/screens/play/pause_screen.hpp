// The menu over a paused game.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class PlayScreen;

class PauseScreen final : public MenuScreen {
public:
    /// The game is the screen below this one, and so outlives it.
    PauseScreen(Context& shared, PlayScreen& game) : MenuScreen(shared), game_(game) {}

    std::string name() const override { return "Paused"; }
    std::vector<Widget> widgets() override;
    bool on_button(const ButtonEvent& button) override;
    void update(Duration elapsed) override;
    std::optional<std::string_view> music() const override;

private:
    void draw_page(const Pen& pen) const override;
    Vec2 help_place() const override { return {270, 524}; }
    void go_back() override;
    Widget restart_button(const Rect& area, const std::string& help);

    PlayScreen& game_;
    bool asking_ = false;
};

}  // namespace starsweep
