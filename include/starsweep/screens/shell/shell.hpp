// The whole game as the player meets it: events and time go in, and frames come out.
#pragma once

#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/screens/input/press_guard.hpp"
#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

class Shell {
public:
    /// Opens the title screen.
    Shell(Host& host, Profile& profile, Notices& notices, Executor executor = {});

    void handle(const Event& event);
    void update(Duration elapsed);

    /// The frame is valid until the image cache is next used.
    DrawList draw(ImageCache& images, int width, int height);

    /// Has the image cache begin on the pictures of the scene, for a window that is not yet there.
    void prepare(ImageCache& images, int width, int height);

    /// Shows the top screen at once, as if it had been open for a while.
    void skip_transition();

    /// Closes every screen, so that a game in progress keeps its score and its replay.
    void close();

    bool closed() const { return context_.screens.empty(); }
    bool wants_frame() const;

    /// Whether a frame has waited for all its pictures since the last call, as a screen's first
    /// does.
    bool take_long_frame() { return std::exchange(waited_for_pictures_, false); }

    /// Whether F12 has been pressed since the last call.
    bool take_screenshot_request() { return std::exchange(screenshot_wanted_, false); }

    Context& context() { return context_; }

private:
    void on(const ButtonEvent& button);
    void on(const PointerEvent& pointer);
    void on(const TouchEvent& touch);
    void on(const WheelEvent& wheel);
    void on(const StickEvent& stick);
    void on(const TextEvent& text);
    void on(const PadEvent& pad);
    void on(const RepeatEvent& repeat);
    void on(const JoystickEvent& joystick);
    void on(const DropEvent& drop);
    void on(const AwayEvent& away);
    void on(const ExposeEvent& expose);
    void on(const QuitEvent& quit);

    void on_button(const ButtonEvent& button, Device used);
    void take_up(Device used);
    void tell_ship(const ButtonEvent& button);
    bool use_shortcut(const ButtonEvent& button);
    std::vector<Prompt> prompts();
    bool click_prompt();
    void obey(std::optional<Command> command);
    void settle();
    bool moving() const;
    DrawList draw_frame(ImageCache& images, int width, int height);
    void count_frame(const Pen& pen);

    Context context_;
    Commands commands_;
    PressGuard guard_;
    std::vector<Rect> prompt_areas_;
    std::optional<Vec2> pointer_at_rest_;
    bool screenshot_wanted_ = false;
    bool waited_for_pictures_ = false;
    bool must_be_whole_ = true;
    bool awaiting_pictures_ = false;  // the top screen's, which are still being downloaded
    bool was_moving_ = false;  // before the last update, so that what it came to rest on is drawn

    const Screen* scene_ = nullptr;
    float veil_ = 0;
    double scene_began_ = 0;
    double screen_began_ = 0;

    double counting_since_ = 0;
    int frames_counted_ = 0;
    long frame_rate_ = 0;
};

}  // namespace starsweep
