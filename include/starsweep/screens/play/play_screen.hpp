// The screen on which a game is played. It joins the pieces that run, steer, show and record it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/effect_player.hpp"
#include "starsweep/screens/play/game_display.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/play/inspector_controls.hpp"
#include "starsweep/screens/play/next_game.hpp"
#include "starsweep/screens/play/outcome_recorder.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/play/ship_controls.hpp"
#include "starsweep/screens/play/stage_reloader.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/shell/screen.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/effects/effect.hpp"

namespace starsweep {

class PlayScreen final : public Screen, private GameRunner::Client {
public:
    /// A game at this machine alone.
    PlayScreen(Context& shared, Session session, const PlayOptions& options);

    PlayScreen(Context& shared, std::unique_ptr<GameRunner> runner, PlayOptions options);

    std::string name() const override { return std::string(session().options().mode->title); }
    bool on_button(const ButtonEvent& pressed) override;
    void on_away() override;
    void on_shown() override { ships_.hand_over(); }
    void on_closed() override;
    void update(Duration elapsed) override;

    float margin() const override { return 24; }
    bool has_ship() const override { return true; }
    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override;
    bool in_action() const override { return !runner_->frozen() && !session().world().over(); }
    bool holds_pointer() const override;
    std::optional<std::vector<TouchButton>> touch_buttons() const override;
    std::vector<Prompt> prompts() override { return inspector_.prompts(); }
    std::optional<std::string_view> music() const override;

    void pause();

    /// Closes this game, and starts another like it.
    void play_again();

    /// After a lost campaign it continues, with no score; otherwise it plays again.
    void play_on();
    bool can_continue() const { return lost_the_campaign(session()); }

    /// Whether the run can be left now and taken up again.
    bool resumable() const { return recorder_.notes().resumable; }

    /// Whether playing again would go back to an earlier stage.
    bool past_first_stage() const;

    /// Opens it on the present tick, or closes it and plays on.
    void toggle_inspector() { inspector_.toggle(); }

    /// Whether it has come to the stop that the command line set.
    bool stopped() const { return runner_->stopped(); }

    const Session& session() const { return runner_->session(); }

private:
    Input next_input() override { return ships_.next_input(); }
    void on_new_tick(std::span<const Effect> effects) override;
    void on_jump() override;

    void on_press(const ButtonEvent& press);
    void leave_if_finished();
    void restart(GameOptions game, int speed);
    void give_way_to(ReloadedGame game);
    bool on_top() const { return &context.screens.top() == this; }

    std::unique_ptr<GameRunner> runner_;  // first, since the rest look at its world
    PlayOptions options_;
    GameDisplay display_;
    ShipControls ships_;
    InspectorControls inspector_;
    EffectPlayer effect_player_;
    OutcomeRecorder recorder_;
    StageReloader reloader_;

    double afterglow_ = 0;  // seconds since the game ended
    bool results_wanted_ = false;
};

}  // namespace starsweep
