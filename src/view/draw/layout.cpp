#include "starsweep/view/draw/layout.hpp"

#include <algorithm>
#include <cmath>

namespace starsweep {
namespace {

constexpr float field_height = 720;
constexpr float narrowest_side = 160;
constexpr float widest_column = 300;
constexpr float side_margins = 26;
constexpr float rail_margin = 17;

constexpr float row_height = 104;
constexpr float spacing = 8;

// The HUD needs this much width for its cards: beside a narrow field, or in two rows above it.
constexpr float full_width = 960;

constexpr float upright_width = 540;
constexpr float slim_height = 76;
constexpr float thumb_room = 130;

float rows_above(float field_width) {
    return field_width < full_width ? 2 : 1;
}

}  // namespace

Layout::Layout(Size window, Size field) : field_width_(field.width / field.height * field_height) {
    const auto scale_for = [window](float width, float height) {
        return std::min(window.width / width, window.height / height);
    };
    const float strip_height = rows_above(field_width_) * row_height + spacing;
    const float beside =
        scale_for(std::max(field_width_ + 2 * narrowest_side, full_width), field_height);
    const float above = scale_for(field_width_, field_height + strip_height);

    beside_ = beside >= above;
    hud_scale_ = std::max(beside, above);
    field_scale_ = hud_scale_ * field_height / field.height;
    column_width_ =
        std::min((window.width / hud_scale_ - field_width_) / 2 - side_margins, widest_column);

    const Size shown = field * field_scale_;
    const Vec2 corner =
        half(window) - half(shown) + Vec2{0, beside_ ? 0 : strip_height / 2 * hud_scale_};
    field_ = Rect::at({std::round(corner.x), std::round(corner.y)}, shown);
}

Layout Layout::upright(Size window, Size field, bool may_be_slim) {
    constexpr float cards_height = 2 * row_height + spacing;
    const float tall = field.height / field.width * upright_width;

    Layout layout(window, field);
    layout.beside_ = false;
    layout.slim_ = may_be_slim &&
                   window.height / window.width * upright_width < cards_height + tall + thumb_room;

    const float strip = layout.slim_ ? slim_height : cards_height;
    const float scale = std::min(window.width / upright_width, window.height / (strip + tall));
    layout.strip_scale_ = layout.field_width_ / upright_width;
    layout.hud_scale_ = scale / layout.strip_scale_;
    layout.field_scale_ = scale * upright_width / field.width;

    const Size shown = field * layout.field_scale_;
    layout.field_ =
        Rect::at({std::round((window.width - shown.width) / 2), std::round(strip * scale)}, shown);
    return layout;
}

std::optional<Rect> Layout::slim_bar() const {
    return slim_ ? std::optional(Rect{4, 4 - slim_height, upright_width - 4, -4}) : std::nullopt;
}

Layout Layout::field_alone(const Rect& area, Size field) {
    Layout layout(area.size(), field);
    layout.field_scale_ = std::min(area.width() / field.width, area.height() / field.height);
    layout.hud_scale_ = layout.field_scale_ * field.height / field_height;
    layout.field_ = Rect::around(area.centre(), field * layout.field_scale_);
    return layout;
}

Rect Layout::card(std::size_t index, std::size_t count) const {
    const auto place = static_cast<float>(index);

    if (!beside_) {
        const float width = field_width_ / strip_scale_;
        const float rows = rows_above(width);
        const float columns = std::ceil(static_cast<float>(count) / rows);
        const Size pitch{(width - spacing) / columns, row_height};
        const Vec2 corner{spacing + std::fmod(place, columns) * pitch.width,
                          (std::floor(place / columns) - rows) * row_height};
        return Rect::at(corner, {pitch.width - spacing, pitch.height - spacing});
    }

    constexpr float height = 116;
    constexpr float pitch = height + 14;
    if (index < 2) {
        return Rect::at({left_column()->left, 72 + place * pitch}, {column_width_, height});
    }
    return Rect::at({field_width_ + rail_margin, 72 + (place - 2) * pitch},
                    {column_width_, height});
}

std::optional<Rect> Layout::right_column() const {
    if (!beside_) {
        return std::nullopt;
    }
    return Rect::at({field_width_ + rail_margin, 0}, {column_width_, field_height});
}

std::optional<Rect> Layout::left_column() const {
    if (!beside_) {
        return std::nullopt;
    }
    return Rect{-rail_margin - column_width_, 0, -rail_margin, field_height};
}

}  // namespace starsweep
