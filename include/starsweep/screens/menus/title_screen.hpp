// The first screen, and the way to every other.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class TitleScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Title"; }
    std::vector<Widget> widgets() override;
    std::vector<Prompt> prompts() override;

    void on_shown() override;
    void update(Duration elapsed) override;
    float margin() const override;
    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override { return true; }
    std::optional<std::string_view> music() const override { return "title"; }

private:
    void draw_page(const Pen& pen) const override;
    Vec2 help_place() const override;
    void go_back() override;

    bool has_left_runs_ = false;
};

}  // namespace starsweep
