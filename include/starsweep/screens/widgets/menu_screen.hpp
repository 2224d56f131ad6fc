// A screen made of widgets. It moves the focus among them for the keyboard, mouse and pad alike.
#pragma once

#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/widgets/widgets.hpp"

namespace starsweep {

class MenuScreen : public Screen {
public:
    using Screen::Screen;

    bool on_button(const ButtonEvent& button) override;
    void on_command(Command command) override;
    void on_pointer() override;
    void on_wheel(int steps) override;
    void on_away() override { dragging_ = false; }
    void on_shown() override { dragging_ = false; }
    void update(Duration elapsed) override;
    void draw(const Pen& pen) override;
    std::vector<Prompt> prompts() override;

    /// There is always at least one.
    virtual std::vector<Widget> widgets() = 0;

    /// The widget that has the focus.
    Widget focused();

protected:
    /// What is drawn under the widgets.
    virtual void draw_page(const Pen& pen) const = 0;

    /// Where the focused widget's help goes.
    virtual Vec2 help_place() const { return {60, 640}; }

    /// By default, closes the screen.
    virtual void go_back();

    /// Draws the screen's name over a panel.
    void draw_heading(const Pen& pen, const Rect& panel) const;

    /// A button that goes back.
    Widget back_button(const Rect& area);

    void focus(std::size_t index) { focus_ = index; }
    std::size_t focus_index() const { return focus_; }

private:
    std::optional<std::size_t> widget_under_pointer();
    void move_focus(Command direction);

    std::size_t focus_ = 0;
    std::optional<Vec2> highlight_;  // glides after the focus
    bool dragging_ = false;
};

}  // namespace starsweep
