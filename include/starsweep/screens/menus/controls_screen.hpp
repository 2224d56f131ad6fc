// Rebinds any action, for either player, on any device.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class ControlsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Controls"; }
    bool fits_upright() const override { return false; }
    std::vector<Widget> widgets() override;
    std::vector<Prompt> prompts() override;

    bool on_button(const ButtonEvent& button) override;
    void on_command(Command command) override;
    void on_pointer() override;
    void on_wheel(int steps) override;
    void on_away() override { waiting_for_.reset(); }
    void update(Duration elapsed) override;
    bool moving() const override { return waiting_for_.has_value(); }

private:
    void draw_page(const Pen& pen) const override;
    Widget restore_button(const Rect& area);
    Widget clear_button(const Rect& area);
    Widget slot_cell(const Rect& area, const BindingSlot& place);
    void bind(BindingSlot place, const std::string& button);

    std::size_t player_ = 0;
    std::optional<BindingSlot> waiting_for_;
    float seconds_left_ = 0;
    bool asking_ = false;
    bool clearing_ = false;
};

}  // namespace starsweep
