#include "starsweep/screens/widgets/joystick_chart.hpp"

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

// Prompts and Controls speak of a pad's buttons, so each is named here beside its usual job.
constexpr std::array<std::string_view, pad_parts.size()> part_titles{"Up",
                                                                     "Down",
                                                                     "Left",
                                                                     "Right",
                                                                     "Fire and confirm (A)",
                                                                     "Bomb and back (B)",
                                                                     "Pause (Start)",
                                                                     "Focus (RB)",
                                                                     "Rewind (LB)",
                                                                     "D-pad up",
                                                                     "D-pad down",
                                                                     "D-pad left",
                                                                     "D-pad right",
                                                                     "X",
                                                                     "Y",
                                                                     "LT",
                                                                     "RT",
                                                                     "Back",
                                                                     "Right stick click"};

constexpr float chart_pitch = 31;
constexpr float chart_gutter = 36;
constexpr float control_width = 150;

// The parts that playing needs are on the left.
Rect chart_row(const Rect& area, std::size_t part) {
    const bool on_left = part < pad_part::dpup;
    const auto row = static_cast<float>(on_left ? part : part - pad_part::dpup);
    const float width = (area.width() - chart_gutter) / 2;
    return Rect::at({on_left ? area.left : area.right - width, area.top + chart_pitch * row},
                    {width, chart_pitch - 4});
}

void draw_part(const Pen& pen, const Rect& row, std::size_t part,
               const JoystickInterview& interview) {
    const auto& control = interview.map().controls.at(part);
    const bool wanted = interview.asking() == part;
    const bool lit = control && interview.held(*control);

    if (wanted) {
        draw_highlight(pen, row);
    }
    pen.text(part_title(part), {row.left + 22, row.centre().y},
             {.size = 18, .colour = wanted ? palette::white : palette::pale});

    const Rect box{row.right - control_width, row.top, row.right, row.bottom};
    const std::string label = control ? capitals(control_name(*control)) : wanted ? "?" : "–";
    const Colour accent = lit ? palette::green : palette::amber;
    draw_cap(pen, box, lit || wanted ? accent : palette::border);
    pen.text(label, box.centre(), {.size = 16, .colour = lit || wanted ? accent : palette::pale},
             Align::centre);
}

}  // namespace

std::string part_title(std::size_t part) {
    return std::string(part_titles.at(part));
}

void draw_joystick_chart(const Pen& pen, const Rect& area, const JoystickInterview& interview) {
    for (std::size_t part = 0; part < pad_parts.size(); ++part) {
        const bool in_reach = part < pad_part::dpup || !interview.has_more();
        draw_part(pen.faded(in_reach ? 1 : 0.4F), chart_row(area, part), part, interview);
    }
}

}  // namespace starsweep
