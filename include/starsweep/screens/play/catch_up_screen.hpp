// Plays a run that was left, unseen and at full speed, and hands it back to the player.
#pragma once

#include <string>

#include "starsweep/files/profile/unfinished_games.hpp"
#include "starsweep/screens/shell/screen.hpp"

namespace starsweep {

class CatchUpScreen final : public Screen {
public:
    CatchUpScreen(Context& shared, ClaimedRun run);

    std::string name() const override { return "Resuming"; }
    void on_command(Command command) override;
    void update(Duration elapsed) override;
    void draw(const Pen& page) override;
    bool moving() const override { return true; }

private:
    void hand_over();

    ClaimedRun run_;
    Session session_;
};

/// Opens that screen on one of the profile's left runs, or says why it cannot.
void take_up(Context& context, const std::string& id);

}  // namespace starsweep
