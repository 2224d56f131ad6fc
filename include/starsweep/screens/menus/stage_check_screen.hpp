// Shown while one of the player's own stages is read, and its pictures are checked.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/screens/shell/screen.hpp"

namespace starsweep {

class StageCheckScreen final : public Screen {
public:
    using Begin = std::function<void(GameOptions game)>;

    /// It makes the game that stage alone, closes, and passes the game to `begin`. If the stage
    /// cannot be played, it says why and closes.
    StageCheckScreen(Context& shared, std::filesystem::path file, GameOptions game, Begin begin);

    std::string name() const override { return "Checking the stage"; }
    void on_command(Command command) override;
    void on_closed() override;
    void update(Duration elapsed) override;
    void draw(const Pen& page) override;
    bool moving() const override { return true; }
    std::vector<Prompt> prompts() override;

private:
    class Check;

    GameOptions game_;
    Begin begin_;
    std::shared_ptr<Check> check_;  // the job shares it, and may outlive the screen
    Job job_;
};

}  // namespace starsweep
