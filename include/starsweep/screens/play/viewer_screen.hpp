// Watches a replay: pause, change the speed, step, seek, inspect, or take over.
#pragma once

#include <filesystem>
#include <optional>

#include "starsweep/game/playback.hpp"
#include "starsweep/screens/play/effect_player.hpp"
#include "starsweep/screens/play/game_display.hpp"
#include "starsweep/screens/widgets/menu_screen.hpp"
#include "starsweep/view/effects/effect_list.hpp"

namespace starsweep {

class ViewerScreen final : public MenuScreen {
public:
    ViewerScreen(Context& shared, Replay replay, bool inspect = false);

    std::string name() const override { return "Replay"; }
    std::vector<Widget> widgets() override;
    std::vector<Prompt> prompts() override;
    bool on_button(const ButtonEvent& pressed) override;
    void on_away() override;
    void update(Duration elapsed) override;

    float margin() const override { return 40; }
    bool has_scene() const override { return true; }
    void draw_scene(const Pen& window) const override;
    bool moving() const override;
    bool in_action() const override { return !paused_; }
    std::optional<std::string_view> music() const override;

    const Playback& playback() const { return playback_; }

private:
    void draw_page(const Pen& pen) const override;
    Rect toolbar() const;
    Widget seek_bar(const Rect& area);
    void play_on(Duration elapsed);
    void go_on_seeking();
    void toggle_pause();
    void seek(Ticks tick);
    void step(Ticks count);
    void change_speed(int direction);
    void take_over();

    /// The present tick, or the one that is being sought.
    Ticks position() const;

    Playback playback_;
    GameDisplay display_;
    EffectList effects_;
    EffectPlayer effect_player_;
    StepClock clock_;
    Moment moment_;
    Playback::Index index_;
    std::size_t speed_;
    bool paused_ = false;
    std::optional<Ticks> sought_;
    bool seek_begun_ = false;
};

/// Opens the viewer on a file, in place of any that is open, or says why it cannot.
void watch_replay(Context& context, const std::filesystem::path& file);

}  // namespace starsweep
