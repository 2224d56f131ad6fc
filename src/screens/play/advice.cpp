#include "starsweep/screens/play/advice.hpp"

#include <array>
#include <string>
#include <utility>

#include "starsweep/game/rules/hints.hpp"
#include "starsweep/screens/widgets/prompts.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr TextStyle style{.size = 18, .colour = palette::white, .bold = false};

// The buttons for which a word in braces stands, if it is one of ours.
std::optional<std::vector<std::string>> buttons_named(const Context& context,
                                                      std::string_view word) {
    const std::size_t player = word.ends_with('2') ? 1 : 0;
    word.remove_suffix(player);

    if (same_name(word, "move")) {
        return context.steering_buttons(player);
    }
    const auto action = find_name(word, action_names);
    return action ? std::optional(context.buttons_for(static_cast<Action>(*action), player))
                  : std::nullopt;
}

// A ship that is flown by touch fires by itself, and its focus button latches.
std::string worded_for_touch(std::string line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> changes{{
        {"Fly with {move} and hold {fire} to fire.",
         "{move} anywhere to fly. The ship fires by itself."},
        {"Move with {move}", "{move} to move"},
        {"{fire} fires, one shot", "It fires one shot"},
        {"Press {fire}", "{fire}"},
        {"Press {bomb}", "Tap {bomb}"},
        {"Hold {focus}", "Tap {focus}"},
    }};
    for (const auto& [usual, for_touch] : changes) {
        if (const std::size_t at = line.find(usual); at != std::string::npos) {
            line.replace(at, usual.size(), for_touch);
        }
    }
    return line;
}

// From the pen's origin rightward. Returns the width.
float draw_line(const Pen& pen, const Context& context, std::string_view line) {
    float x = 0;
    while (!line.empty()) {
        const std::size_t close = line.find('}');
        const auto buttons = line.starts_with('{') && close != std::string_view::npos
                                 ? buttons_named(context, line.substr(1, close - 1))
                                 : std::nullopt;
        const std::string_view piece = line.substr(0, buttons ? close + 1 : line.find('{', 1));

        x += buttons ? draw_buttons(pen, {x + 1, 0}, *buttons) : pen.text(piece, {x, 0}, style);
        line.remove_prefix(piece.size());
    }
    return x;
}

}  // namespace

void draw_advice(const Pen& hud, const Rect& field, const Context& context, const World& world) {
    const Hints* hints = world.first<Hints>();
    if (hints == nullptr || hints->line().empty() || world.over()) {
        return;
    }

    const float progress = fraction_of(world.tick() - hints->line_began(), advice_time);
    const Pen pen = hud.moved({field.centre().x, field.height() * hints->height()})
                        .faded(ramp(progress, 0, 0.05F) * ramp(progress, 1, 0.93F));
    const std::string usual(hints->line());
    const std::string line = context.device == Device::touch ? worded_for_touch(usual) : usual;
    const float width = draw_line(pen.faded(0), context, line);

    pen.faded(0.7F).fill(Rect::around({}, {field.width(), 40}), palette::night);
    pen.glow({palette::cyan, {field.width(), 4}, {0, -20}});
    draw_line(pen.scaled(std::min((field.width() - 16) / width, 1.0F)).moved({-width / 2, 0}),
              context, line);
}

}  // namespace starsweep
