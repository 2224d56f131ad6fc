// Takes a name: typed on the keyboard, or picked letter by letter with the mouse or a pad.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class NameScreen final : public MenuScreen {
public:
    using Accept = std::function<void(const std::string& name)>;

    /// `accept` gets the name when the screen closes, unless it is blank or the player went back.
    NameScreen(Context& shared, const std::string& start, Accept accept);

    std::string name() const override { return "Your name"; }
    std::vector<Widget> widgets() override;
    std::vector<Prompt> prompts() override;
    bool on_button(const ButtonEvent& button) override;
    void on_repeat(const std::string& key) override;
    void on_text(const std::string& text) override;
    void on_closed() override;
    bool wants_text() const override { return true; }

private:
    void draw_page(const Pen& pen) const override;
    void go_back() override;
    void add(std::string_view text);
    void rub_out();

    std::string typed_;
    Accept accept_;
};

}  // namespace starsweep
