// The runs that the player has left, each of which can be taken up where it stopped.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starsweep/files/replay/journal.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"

namespace starsweep {

class ResumeScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string name() const override { return "Resume"; }
    std::vector<Widget> widgets() override;
    void on_shown() override;
    void update(Duration elapsed) override;

private:
    struct Row {
        std::string id;
        std::optional<NotedGame> run;  // none if the file cannot be read
    };

    void draw_page(const Pen& pen) const override;
    Widget run_widget(const Rect& area, const Row& row);
    Widget end_widget(const Rect& area, const std::string& id);
    void turn_to(std::size_t page);

    std::vector<std::string> ids_;
    std::size_t page_ = 0;
    std::vector<Row> rows_;
    std::string ending_;  // the run that the player is being asked about
};

/// "Stage 3, with 310,000 points".
std::string describe_standing(const Replay& run);

/// The latest of a mode's runs that can be taken up.
std::optional<NotedGame> latest_left_run(const Profile& profile, const Mode& mode);

/// Keeps any games that were cut off, and tells the player so.
void recover_games(Context& context);

}  // namespace starsweep
