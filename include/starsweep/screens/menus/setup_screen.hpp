// The choices made before a game begins.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starsweep/files/profile/progress.hpp"
#include "starsweep/files/replay/journal.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/screens/menus/own_stages.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"
#include "starsweep/screens/widgets/widgets.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

class SetupScreen final : public MenuScreen {
public:
    SetupScreen(Context& shared, const Mode& mode);

    std::string name() const override { return std::string(game_.mode->title); }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
    Widget stage_choice(const Rect& area);
    Widget saved_run_button(const Rect& area);
    bool offers_saved_run() const;
    std::vector<SavedRun> saved_runs() const;
    GameOptions in_focus() const;
    void start();
    void resume(SavedRun run);

    GameOptions game_;
    OwnStages own_stages_;
    std::optional<NotedGame> left_run_;
    std::size_t run_ = 0;    // which of the saved runs is shown
    std::size_t stage_ = 0;  // 0 for the whole campaign, and then each of the player's own
};

}  // namespace starsweep
