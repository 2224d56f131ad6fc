#include "starsweep/screens/widgets/prompts.hpp"

#include <algorithm>
#include <array>

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr float cap_height = 25;
constexpr float prompt_gap = 26;
constexpr TextStyle cap_style{.size = 14, .colour = palette::pale};
constexpr TextStyle caption_style{.size = 17, .colour = palette::label, .bold = false};

// In the order of their angles.
constexpr std::array<std::string_view, 4> arrows{"Right", "Down", "Left", "Up"};

float draw_button(const Pen& pen, Vec2 at, const std::string& button) {
    const auto arrow = std::ranges::find(arrows, button);
    const std::string legend = capitals(button == "Return"   ? "Enter"
                                        : button == "Escape" ? "Esc"
                                                             : button);
    const float width = arrow != arrows.end()
                            ? cap_height
                            : std::max(pen.text_width(legend, cap_style) + 14, cap_height);
    const Rect cap = Rect::at({at.x, at.y - cap_height / 2}, {width, cap_height});

    draw_cap(pen, cap, palette::faint);
    if (arrow != arrows.end()) {
        draw_arrow(pen, cap.centre(), 11, 90 * static_cast<int>(arrow - arrows.begin()),
                   palette::pale);
    } else {
        pen.text(legend, cap.centre(), cap_style, Align::centre);
    }
    return width;
}

float draw_prompt(const Pen& pen, Vec2 at, const Prompt& prompt) {
    const float taken = draw_buttons(pen, at, prompt.buttons) + 5;
    return taken + pen.text(prompt.label, at + Vec2{taken, 0}, caption_style);
}

std::vector<Rect> draw_row(const Pen& pen, Vec2 at, const std::vector<Prompt>& prompts) {
    std::vector<Rect> areas;
    for (const Prompt& prompt : prompts) {
        const float width = draw_prompt(pen, at, prompt);
        areas.push_back({at.x - 8, at.y - 20, at.x + width + 8, at.y + 20});
        at.x += width + prompt_gap;
    }
    return areas;
}

}  // namespace

float draw_buttons(const Pen& pen, Vec2 at, std::span<const std::string> buttons) {
    float width = 0;
    for (const std::string& button : buttons) {
        width += draw_button(pen, at + Vec2{width, 0}, button) + 3;
    }
    return width;
}

void draw_prompts_centred(const Pen& pen, Vec2 at, const std::vector<Prompt>& prompts) {
    // Drawn once unseen, to learn the width.
    const std::vector<Rect> areas = draw_row(pen.faded(0), {}, prompts);
    if (!areas.empty()) {
        draw_row(pen, at - Vec2{(areas.front().left + areas.back().right) / 2, 0}, prompts);
    }
}

std::vector<Rect> draw_prompt_bar(const Pen& pen, float left, const std::vector<Prompt>& prompts) {
    return draw_row(pen, {left, pen.reach().bottom - 32}, prompts);
}

}  // namespace starsweep
