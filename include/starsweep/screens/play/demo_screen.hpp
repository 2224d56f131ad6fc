// What the title turns to when it is left alone: the autopilot playing the campaign.
#pragma once

#include "starsweep/game/session.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/screens/play/game_display.hpp"

namespace starsweep {

/// Any button ends it. It keeps no score and no replay.
class DemoScreen final : public Screen {
public:
    explicit DemoScreen(Context& shared);

    std::string name() const override { return "Demo"; }
    bool on_button(const ButtonEvent& button) override;
    void on_command(Command command) override;
    void on_pointer() override;
    void update(Duration elapsed) override;

    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override { return true; }

private:
    std::unique_ptr<World> world_;
    Autopilot pilot_;
    GameDisplay display_;
    StepClock clock_;
    Vec2 resting_pointer_;
};

}  // namespace starsweep
