#include "starsweep/screens/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Colour resting = 0x9db8d8;
constexpr float indent = 56;
constexpr float value_width = 290;
constexpr int slider_step = 5;

Colour ink(bool focused) {
    return focused ? palette::white : resting;
}

// The part of a row, on its right, that holds the value.
Rect value_area(const Rect& row) {
    return {row.right - 20 - value_width, row.top, row.right - 20, row.bottom};
}

void draw_row_label(const Pen& pen, const Rect& area, const std::string& label, bool focused) {
    const TextStyle style{.size = 20, .colour = ink(focused), .spacing = 0.5F};
    const float room = value_area(area).left - area.left - indent - 8;
    pen.text(label, {area.left + indent, area.centre().y}, shrunk_to_fit(pen, label, style, room));
}

void draw_arrows(const Pen& pen, const Rect& box, bool focused) {
    const Colour colour = focused ? palette::cyan : palette::faint;
    draw_arrow(pen, {box.left + 8, box.centre().y}, 14, 180, colour);
    draw_arrow(pen, {box.right - 8, box.centre().y}, 14, 0, colour);
}

std::function<void(int)> stepping(std::size_t current, std::size_t count,
                                  std::function<void(std::size_t)> choose) {
    return [current, count, choose = std::move(choose)](int direction) {
        choose((current + (direction > 0 ? 1 : count - 1)) % count);
    };
}

}  // namespace

Rect Column::next() {
    const Rect row = next_row;
    next_row = Rect::at({row.left, row.bottom + gap}, row.size());
    return row;
}

Widget button(const Rect& area, const std::string& label, std::function<void()> activate) {
    const auto draw = [area, label](const Pen& pen, bool focused) {
        const float size = std::min(area.height(), 48.0F) * (focused ? 0.6F : 0.53F);

        if (focused) {
            draw_arrow(pen, {area.left + indent * 0.6F, area.centre().y}, size * 0.8F, 0,
                       palette::white);
        }
        pen.text(label, {area.left + indent, area.centre().y},
                 {.size = size, .colour = ink(focused), .spacing = 2.6F});
    };
    return {.area = area, .label = label, .draw = draw, .activate = std::move(activate)};
}

Widget cell(const Rect& area, const std::string& label, std::function<void()> activate, bool lit) {
    const auto draw = [area, label, lit](const Pen& pen, bool focused) {
        draw_cap(pen, area, focused ? palette::cyan : lit ? palette::amber : palette::border);
        if (focused) {
            pen.faded(0.55F).fill({area.left + 2, area.top + 2, area.right - 2, area.bottom - 2},
                                  0x1291d8);
        }

        const TextStyle style{.size = std::min(area.height() * 0.5F, 22.0F),
                              .colour = lit       ? palette::amber
                                        : focused ? palette::white
                                                  : palette::pale};
        pen.text(label, area.centre(), shrunk_to_fit(pen, label, style, area.width() - 10),
                 Align::centre);
    };
    return {.area = area,
            .label = label,
            .draw = draw,
            .highlighted = false,
            .activate = std::move(activate)};
}

Widget choice(const Rect& area, const std::string& label, std::vector<std::string> values,
              std::size_t current, std::function<void(std::size_t)> choose) {
    const Rect box = value_area(area);
    const auto draw = [area, label, box, value = values.at(current)](const Pen& pen, bool focused) {
        const TextStyle style{.size = 20, .colour = focused ? palette::white : palette::pale};
        draw_row_label(pen, area, label, focused);
        draw_arrows(pen, box, focused);
        pen.text(cut_to_fit(pen, value, style, value_width - 44), box.centre(), style,
                 Align::centre);
    };
    const auto adjust = stepping(current, values.size(), std::move(choose));
    const auto click = [adjust, box](Vec2 point) {
        adjust(std::abs(point.x - box.left) < 50 ? -1 : 1);
    };

    return {.area = area,
            .label = label,
            .draw = draw,
            .activate = [adjust] { adjust(1); },
            .adjust = adjust,
            .click = click};
}

Widget one_of(Widget shown, std::size_t current, std::size_t count,
              std::function<void(std::size_t)> choose) {
    if (count < 2) {
        return shown;
    }

    const Rect& row = shown.area;
    const Rect box{row.right - 124, row.top, row.right - 20, row.bottom};
    shown.draw = [box, label = fmt::format("{}/{}", current + 1, count), draw = shown.draw](
                     const Pen& pen, bool focused) {
        draw(pen, focused);
        draw_arrows(pen, box, focused);
        pen.text(label, box.centre(), {.size = 20, .colour = ink(focused)}, Align::centre);
    };
    shown.is_value = false;
    shown.adjust = stepping(current, count, std::move(choose));
    shown.click = [box, adjust = shown.adjust, activate = shown.activate](Vec2 point) {
        if (point.x < box.left - 12) {
            activate();
        } else {
            adjust(point.x < box.centre().x ? -1 : 1);
        }
    };
    return shown;
}

std::size_t page_count(std::size_t items, std::size_t per_page) {
    return std::max<std::size_t>((items + per_page - 1) / per_page, 1);
}

void add_page_choice(std::vector<Widget>& widgets, const Rect& area, std::size_t items,
                     std::size_t per_page, std::size_t page,
                     std::function<void(std::size_t)> turn) {
    std::vector<std::string> pages(page_count(items, per_page));
    if (pages.size() > 1) {
        pages[page] = fmt::format("{} of {}", page + 1, pages.size());
        widgets.push_back(choice(area, "Page", pages, page, std::move(turn)));
    }
}

Widget toggle(const Rect& area, const std::string& label, bool on, std::function<void(bool)> set) {
    return choice(area, label, {"Off", "On"}, on ? 1 : 0,
                  [set = std::move(set)](std::size_t index) { set(index == 1); });
}

Widget slider(const Rect& area, const std::string& label, int least, int percent,
              std::function<void(int)> set) {
    const Rect box = value_area(area);
    const Rect meter{box.left, box.centre().y - 7, box.right - 66, box.centre().y + 7};

    const auto draw = [=](const Pen& pen, bool focused) {
        draw_row_label(pen, area, label, focused);
        draw_meter(pen, meter, 100 / slider_step, static_cast<float>(percent) / 100,
                   focused ? palette::cyan : 0x1291d8);
        pen.text(fmt::format("{}%", percent), {box.right, box.centre().y},
                 {.size = 20, .colour = focused ? palette::white : palette::pale}, Align::right);
    };
    const auto move_to = [least, percent, set = std::move(set)](int wanted) {
        if (const int value = std::clamp(wanted, least, 100); value != percent) {
            set(value);
        }
    };
    const auto drag = [move_to, meter](Vec2 point) {
        // A click on the label only takes the focus.
        if (point.x > meter.left - 40) {
            const float steps = (point.x - meter.left) / meter.width() * 100 / slider_step;
            move_to(static_cast<int>(std::ceil(steps)) * slider_step);
        }
    };

    return {
        .area = area,
        .label = label,
        .draw = draw,
        .adjust = [move_to, percent](int direction) { move_to(percent + direction * slider_step); },
        .click = drag,
        .drag = drag};
}

}  // namespace starsweep
