#include "starsweep/screens/widgets/menu_screen.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr float glides_a_second = 26;

// The widget to which a direction leads: the nearest that way, or else the farthest the other way.
std::size_t neighbour(const std::vector<Widget>& widgets, std::size_t from, Command direction) {
    const bool vertical = direction == Command::up || direction == Command::down;
    const float sign = direction == Command::up || direction == Command::left ? -1 : 1;
    const Rect& start = widgets[from].area;
    constexpr float wrapping = 1e5F;

    std::size_t best = from;
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t index = 0; index < widgets.size(); ++index) {
        const Vec2 offset = widgets[index].area.centre() - start.centre();
        const float ahead = (vertical ? offset.y : offset.x) * sign;
        const float aside = std::abs(vertical ? offset.x : offset.y);
        const float cost = (ahead > 0 ? ahead : ahead + wrapping) + aside / 100;

        if (std::abs(ahead) > 1 && (vertical || aside < 1) && cost < least) {
            best = index;
            least = cost;
        }
    }
    return best;
}

}  // namespace

bool MenuScreen::on_button(const ButtonEvent& button) {
    // The fire button confirms, unless the menus have another use for it.
    if (button.down && button.device != Device::mouse && !Commands().from_button(button) &&
        context.is_bound_to(Action::fire, button)) {
        on_command(Command::confirm);
        return true;
    }

    if (button.device != Device::mouse || button.name != "left") {
        return false;
    }

    const auto index = widget_under_pointer();
    dragging_ = button.down && index;
    if (dragging_) {
        focus_ = *index;
        if (const Widget widget = focused(); widget.click) {
            widget.click(context.pointer_on_page());
            context.play("menu-change");
        } else {
            on_command(Command::confirm);
        }
    }
    return true;
}

void MenuScreen::on_command(Command command) {
    const Widget widget = focused();
    const bool sideways = command == Command::left || command == Command::right;

    if (command == Command::back) {
        go_back();
    } else if (command == Command::confirm) {
        if (widget.activate) {
            context.play(widget.adjust && widget.is_value ? "menu-change" : "menu-confirm");
            widget.activate();
        }
    } else if (sideways && widget.adjust) {
        widget.adjust(command == Command::left ? -1 : 1);
        context.play("menu-change");
    } else {
        move_focus(command);
    }
}

void MenuScreen::on_pointer() {
    if (const Widget widget = focused(); dragging_ && widget.drag) {
        widget.drag(context.pointer_on_page());
    } else if (const auto index = widget_under_pointer(); index && *index != focus_) {
        focus_ = *index;
        dragging_ = false;
        context.play("menu-move");
    }
}

void MenuScreen::on_wheel(int steps) {
    if (steps != 0) {
        move_focus(steps > 0 ? Command::up : Command::down);
    }
}

void MenuScreen::update(Duration elapsed) {
    const Vec2 goal = focused().area.top_left();
    highlight_ =
        between(goal, highlight_.value_or(goal), std::exp(-glides_a_second * in_seconds(elapsed)));
}

void MenuScreen::draw(const Pen& pen) {
    const std::vector<Widget> all = widgets();
    rows_end_ = all.back().area.bottom;
    draw_page(pen);

    const Widget chosen = focused();
    if (chosen.highlighted) {
        const Rect bar = Rect::at(highlight_.value_or(chosen.area.top_left()), chosen.area.size());
        draw_highlight(pen, bar);
        pen.glow({palette::cyan, {70, bar.height() * 2}, {bar.left + 8, bar.centre().y}, 0.5F});
    }

    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].draw(pen, index == focus_);
    }

    const TextStyle style = body_style.in(0x7fdcf4);
    Vec2 at = help_place();
    for (const std::string& line :
         wrapped(pen, chosen.help, style, pen.reach().right - at.x - 12)) {
        const Size backing{pen.text_width(line, style) + 16, 24};
        pen.faded(line.empty() ? 0 : 0.6F)
            .fill(Rect::at(at - Vec2{8, 12}, backing), palette::night);
        pen.text(line, at, style);
        at.y += backing.height;
    }
}

Vec2 MenuScreen::help_place() const {
    return context.upright() ? Vec2{18, context.page_reach().bottom - 94} : Vec2{60, 640};
}

Rect MenuScreen::fitted_panel(const Rect& wide) const {
    const Rect reach = context.page_reach();
    return context.upright()
               ? Rect{9, reach.top + 84, upright_page_size.width - 9, reach.bottom - 112}
               : wide;
}

float MenuScreen::row_height(float wide) const {
    return context.upright() ? std::max(wide, 54.0F) : wide;
}

Rect MenuScreen::draw_side(const Pen& pen, const Rect& panel, const Rect& wide) const {
    if (!context.upright()) {
        pen.fill({wide.left - 10, wide.top, wide.left - 9, wide.bottom}, palette::border);
        return wide;
    }

    const Rect below{panel.left + 24, rows_end_ + 20, panel.right - 24, panel.bottom - 16};
    pen.fill({below.left, below.top - 10, below.right, below.top - 9}, palette::border);
    return below;
}

std::vector<Prompt> MenuScreen::prompts() {
    const auto back = [this] { go_back(); };
    if (context.device == Device::touch) {
        return {{{}, "Back"}};  // It is not shown, since a menu has a row for that.
    }
    if (context.device == Device::mouse) {
        return {{{"Click"}, "Choose"}, {{"Right click"}, "Back", back}};
    }

    const bool pad = context.device == Device::pad;
    const Widget widget = focused();
    std::vector<Prompt> all{{{"Up", "Down"}, "Select"}};
    if (widget.adjust) {
        all.push_back({{"Left", "Right"}, "Change"});
    }
    if (!widget.adjust || !widget.is_value) {
        all.push_back({{pad ? context.host.label(Device::pad, "a") : "Return"}, "Confirm"});
    }
    all.push_back({{pad ? context.host.label(Device::pad, "b") : "Escape"}, "Back", back});
    return all;
}

Widget MenuScreen::focused() {
    std::vector<Widget> all = widgets();
    focus_ = std::min(focus_, all.size() - 1);
    return std::move(all[focus_]);
}

void MenuScreen::go_back() {
    context.play("menu-back");
    context.screens.pop();
}

void MenuScreen::draw_heading(const Pen& pen, const Rect& panel) const {
    const Vec2 at{panel.left + (context.upright() ? 10.0F : 0), panel.top - 42};
    pen.glow({palette::blue, {460, 100}, at + Vec2{130, 0}, 0.35F});
    pen.text(capitals(name()), at, {.size = 40, .spacing = 5});
    draw_panel(pen, panel, palette::cyan);
}

Widget MenuScreen::back_button(const Rect& area) {
    return button(area, "BACK", [this] { context.screens.pop(); });
}

std::optional<std::size_t> MenuScreen::widget_under_pointer() {
    const std::vector<Widget> all = widgets();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].area.contains(context.pointer_on_page())) {
            return index;
        }
    }
    return std::nullopt;
}

void MenuScreen::move_focus(Command direction) {
    const std::vector<Widget> all = widgets();
    const std::size_t next = neighbour(all, std::min(focus_, all.size() - 1), direction);
    if (std::exchange(focus_, next) != next) {
        dragging_ = false;
        context.play("menu-move");
    }
}

}  // namespace starsweep
