#include "starsweep/screens/widgets/prompts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "starsweep/screens/shell/context.hpp"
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

std::vector<Rect> draw_as_buttons(const Pen& pen, Rect row, const std::vector<Prompt>& prompts) {
    constexpr float widest = 200;
    const auto count =
        std::ranges::count_if(prompts, [](const Prompt& one) { return bool(one.action); });
    const float pitch =
        std::min(row.width() / static_cast<float>(std::max<std::ptrdiff_t>(count, 1)), widest);

    std::vector<Rect> areas;
    for (const Prompt& prompt : prompts) {
        areas.push_back(prompt.action ? Rect::at(row.top_left(), {pitch - 6, row.height()})
                                      : Rect{});
        if (prompt.action) {
            draw_cap(pen, areas.back(), palette::faint);

            constexpr TextStyle style{.size = 17, .colour = palette::pale};
            const auto lines = wrapped(pen, prompt.label, style, pitch - 10);
            const float shrink = lines.size() > 2 ? 2.3F / static_cast<float>(lines.size()) : 1;
            const Pen words = pen.moved(areas.back().centre()).scaled(shrink);
            float y = -9 * static_cast<float>(lines.size() - 1);
            for (const std::string& line : lines) {
                words.text(line, {0, std::exchange(y, y + 18)}, style, Align::centre);
            }
            row.left += pitch;
        }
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

std::vector<Rect> draw_prompt_bar(const Pen& pen, const Context& context, float left,
                                  const std::vector<Prompt>& prompts) {
    const Rect reach = pen.reach();
    const Vec2 at{context.upright() ? 12 : left, reach.bottom - 32};
    if (context.device == Device::touch) {
        return draw_as_buttons(pen, {at.x, at.y - 22, reach.right - 6, at.y + 26}, prompts);
    }

    // On the upright page a long row is made smaller, to fit.
    std::vector<Rect> areas = draw_row(pen.faded(0), {}, prompts);
    const float scale = areas.empty() || !context.upright()
                            ? 1
                            : std::min((reach.right - at.x) / areas.back().right, 1.0F);
    draw_row(pen.moved(at).scaled(scale), {}, prompts);
    for (Rect& area : areas) {
        area = Rect::at(at + area.top_left() * scale, area.size() * scale);
    }
    return areas;
}

}  // namespace starsweep
