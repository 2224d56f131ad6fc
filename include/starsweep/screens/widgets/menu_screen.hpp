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
    virtual Vec2 help_place() const;

    // Each of these takes what suits the wide page, and gives what suits the page in use.

    /// Upright, a panel has all the page between the heading and the help.
    Rect fitted_panel(const Rect& wide) const;

    /// Upright, a row is high enough for a finger.
    float row_height(float wide) const;

    /// Rules off the part of a panel that lies beside its rows or, upright, below them.
    Rect draw_side(const Pen& pen, const Rect& panel, const Rect& wide) const;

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
    float rows_end_ = 0;  // the bottom of the last widget, as it is being drawn
};

}  // namespace starsweep
