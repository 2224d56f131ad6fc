// The game itself: the fixed-step loop between the player and a session.
#pragma once

#include <filesystem>
#include <optional>

#include "starsweep/files/content/stage_watcher.hpp"
#include "starsweep/files/profile/game_keeper.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/game_display.hpp"
#include "starsweep/screens/play/play_overlay.hpp"

namespace starsweep {

/// What the command line, or an earlier sitting, can add to a game.
struct PlayOptions {
    Driver driver{};              ///< plays in place of the player
    std::optional<Ticks> stop{};  ///< the program ends at this tick, or with the game if sooner
    std::optional<std::filesystem::path> record{};
    bool same_seed = false;  ///< playing again keeps the seed
    bool inspect = false;
    ObjectId picked = 0;                      ///< the object on which the inspector opens
    bool wait = false;                        ///< it stands still until a button is pressed
    std::shared_ptr<StageWatcher> watcher{};  ///< reloads the stage whenever it is saved

    int speed = 100;                      ///< the slowest that its run has been played at so far
    std::optional<GameNotes> taken_up{};  ///< those of the run that it goes on with
    std::shared_ptr<JournalFile> journal{};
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
    bool has_ship() const override { return true; }
    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override;
    bool in_action() const override;
    bool holds_pointer() const override;
    std::vector<Prompt> prompts() override;
    std::optional<std::string_view> music() const override;

    void pause();

    /// Closes this game, and starts another like it.
    void play_again();

    /// After a lost campaign it continues, with no score; otherwise it plays again.
    void play_on();
    bool can_continue() const;

    /// Whether the run can be left now and taken up again.
    bool resumable() const { return keeper_.notes().resumable; }

    /// Whether playing again would go back to an earlier stage.
    bool past_first_stage() const;

    /// Opens it on the present tick, or closes it and plays on.
    void toggle_inspector();

    /// Whether it has come to the stop that the command line set.
    bool stopped() const;

    const Session& session() const { return session_; }

private:
    void restart(GameOptions game, int speed);
    void play_forward(Duration elapsed);
    void play_backward(Duration elapsed);
    void step();
    void step_back(Ticks count);
    void conclude();
    bool reload_if_saved();
    bool asks_to_leave(const ButtonEvent& button) const;
    bool bomb_would_be_wasted() const;
    bool won_the_campaign() const;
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
    bool frozen_;  // by the inspector, or until the player is ready
    GameKeeper keeper_;
    bool results_wanted_ = false;
    double next_poll_ = 0;
};

}  // namespace starsweep
