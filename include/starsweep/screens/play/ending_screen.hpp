// After the last stage: the flight home, and the credits.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/screens/input/commands.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/shell/screen.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// It closes by itself, or on Confirm or Back once it has run for a moment.
class EndingScreen final : public Screen {
public:
    EndingScreen(Context& shared, const GameOptions& game);

    std::string name() const override { return "Ending"; }
    void on_command(Command command) override;
    void update(Duration elapsed) override;
    std::vector<Prompt> prompts() override;

    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override { return true; }
    std::optional<std::string_view> music() const override { return "ending"; }

private:
    void draw_ships(const Pen& page) const;
    void draw_roll(const Pen& page) const;

    std::vector<std::string_view> ship_sprites_;
    std::vector<EnemyKind> cast_;
    float age_ = 0;
};

}  // namespace starsweep
