// The choices for a practice game: any mode, and in the campaign any point already reached.
#pragma once

#include <string>
#include <vector>

#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/start.hpp"
#include "starsweep/screens/menus/own_stages.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"
#include "starsweep/screens/widgets/widgets.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

class PracticeScreen final : public MenuScreen {
public:
    explicit PracticeScreen(Context& shared);

    std::string name() const override { return "Practice"; }
    std::vector<Widget> widgets() override;

private:
    void draw_page(const Pen& pen) const override;
    void draw_ranks(const Pen& pen, const Rect& area) const;

    void add_campaign_choices(Column& rows, std::vector<Widget>& all);
    std::vector<std::string> starting_points() const;
    void go_to(Place place);
    void start();
    void start_stage(GameOptions game);

    int stages_reached() const { return context.profile.progress.get().reached.stage; }

    GameOptions game_;
    GameOptions campaign_;  // for the names of its stages and bosses
    OwnStages own_stages_;
    Place place_;  // the stages after the last one reached are the player's own
    int power_ = 1;
};

}  // namespace starsweep
