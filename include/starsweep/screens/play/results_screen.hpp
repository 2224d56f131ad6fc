// How a game went, and where it stands among the best.
#pragma once

#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class PlayScreen;

/// By the time this opens, the score is already saved under the last name used.
class ResultsScreen final : public MenuScreen {
public:
    /// The game is the screen below this one, and so outlives it.
    ResultsScreen(Context& shared, PlayScreen& game, std::string id);

    std::string name() const override { return "Results"; }
    std::vector<Widget> widgets() override;
    bool on_button(const ButtonEvent& button) override;
    void on_command(Command command) override;
    void on_text(const std::string& text) override;
    void on_shown() override;
    bool wants_text() const override { return rank() > 0; }
    std::optional<std::string_view> music() const override { return "title"; }

private:
    void draw_page(const Pen& pen) const override;
    void go_back() override;
    void enter_name(const std::string& start);
    std::vector<Score> table() const;
    bool just_opened() const;

    // From 1, or 0 if it is not in the table.
    std::size_t rank() const;

    PlayScreen& game_;
    std::string id_;
    double opened_;
    bool shift_held_ = false;
};

}  // namespace starsweep
