// The game itself: the fixed-step loop between the player and a session.
#pragma once

#include <filesystem>
#include <optional>

#include "starsweep/files/progress_keeper.hpp"
#include "starsweep/files/stage_watcher.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/game_display.hpp"
#include "starsweep/screens/play_overlay.hpp"

namespace starsweep {

/// What the command line can add to a game.
struct PlayOptions {
    Driver driver{};              ///< plays in place of the player
    std::optional<Ticks> stop{};  ///< the program ends at this tick, or with the game if sooner
    std::optional<std::filesystem::path> record{};
    bool same_seed = false;  ///< playing again keeps the seed
    bool inspect = false;
    ObjectId picked = 0;                      ///< the object on which the inspector opens
    bool wait = false;                        ///< it stands still until a button is pressed
    std::shared_ptr<StageWatcher> watcher{};  ///< reloads the stage whenever it is saved
};

class PlayScreen final : public Screen {
public:
    PlayScreen(Context& shared, Session session, PlayOptions options);

    std::string name() const override;
    bool on_button(const ButtonEvent& pressed) override;
    void on_away() override;
    void on_shown() override;
    void on_closed() override;
    void update(Duration elapsed) override;

    float margin() const override { return 24; }
    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override;
    bool in_action() const override;
    bool holds_pointer() const override;
    std::vector<Prompt> prompts() override;
    std::optional<std::string_view> music() const override;

    /// Closes this game, and starts another like it.
    void play_again();

    /// After a lost campaign it continues, with no score; otherwise it plays again.
    void play_on();
    bool can_continue() const;

    /// Opens it on the present tick, or closes it and plays on.
    void toggle_inspector();

    /// Whether it has come to the stop that the command line set.
    bool stopped() const;

    const Session& session() const { return session_; }

private:
    void restart(const GameOptions& game);
    void play_forward(Duration elapsed);
    void play_backward(Duration elapsed);
    void step();
    void step_back(Ticks count);
    void pause();
    void conclude();
    bool reload_if_saved();
    bool asks_to_leave(const ButtonEvent& button) const;
    bool rewinding() const;
    bool on_top() const { return &context.screens.top() == this; }
    float bar() const;
    Afterword afterword() const;

    Session session_;
    PlayOptions options_;
    GameDisplay display_;
    Subscriptions listening_;
    StepClock clock_;
    Moment moment_;
    std::int64_t best_;
    int slowest_speed_ = 100;
    bool frozen_;  // by the inspector, or until the player is ready
    ProgressKeeper progress_;
    bool results_wanted_ = false;
    double next_poll_ = 0;
    std::optional<std::string> id_;  // given when the game is put away
};

}  // namespace starsweep
