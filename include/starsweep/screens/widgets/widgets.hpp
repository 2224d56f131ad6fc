// The few kinds of thing of which every menu is made.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

/// A widget holds no state. A menu makes its widgets afresh whenever it needs them, so they always
/// show the truth.
struct Widget {
    Rect area;
    std::string label;
    std::function<void(const Pen& pen, bool focused)> draw;
    std::string help{};
    bool highlighted = true;  ///< whether the slanted bar marks it when it has the focus
    bool is_value = true;     ///< if it adjusts, whether that is all that it does

    std::function<void()> activate{};
    std::function<void(int direction)> adjust{};  ///< by left and right
    std::function<void(Vec2 point)> click{};      ///< without it, a click activates
    std::function<void(Vec2 point)> drag{};       ///< while the button that clicked it is held

    Widget with_help(std::string text) && {
        help = std::move(text);
        return std::move(*this);
    }
};

/// Hands out the rows of a column, from the top down.
struct Column {
    Rect next_row;
    float gap = 2;

    Rect next();
};

/// A line of large capitals.
Widget button(const Rect& area, const std::string& label, std::function<void()> activate);

/// A small box, for grids and toolbars.
Widget cell(const Rect& area, const std::string& label, std::function<void()> activate,
            bool lit = false);

/// One of several values, with arrows on either side.
Widget choice(const Rect& area, const std::string& label, std::vector<std::string> values,
              std::size_t current, std::function<void(std::size_t)> choose);

/// A button that stands for one of `count` things. Left and right turn to the others.
Widget one_of(Widget shown, std::size_t current, std::size_t count,
              std::function<void(std::size_t)> choose);

/// Even an empty list has one.
std::size_t page_count(std::size_t items, std::size_t per_page);

/// Adds a choice of page, if a list has more than one.
void add_page_choice(std::vector<Widget>& widgets, const Rect& area, std::size_t items,
                     std::size_t per_page, std::size_t page, std::function<void(std::size_t)> turn);

Widget toggle(const Rect& area, const std::string& label, bool on, std::function<void(bool)> set);

/// A percentage from `least` to 100, in steps of 5.
Widget slider(const Rect& area, const std::string& label, int least, int percent,
              std::function<void(int)> set);

}  // namespace starsweep
