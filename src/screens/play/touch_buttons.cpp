#include "starsweep/screens/play/touch_buttons.hpp"

#include <utility>

#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

// In the page's units, which on a phone are about a tenth of a millimetre.
constexpr float thumb_radius = 52;
constexpr float pause_radius = 26;
constexpr float edge_gap = 14;

// The pen's units make the button's radius 50.
void draw_face(const Pen& pen, Action action, Colour colour) {
    if (action == Action::pause) {
        for (const float x : {-11.0F, 11.0F}) {
            pen.fill(Rect::around({x, 0}, {12, 42}), colour);
        }
        return;
    }

    constexpr Vec2 icon{0, -11};
    if (action == Action::bomb) {
        pen.sprite({"hud-bomb", {46, 46}, icon});
    } else if (action == Action::focus) {
        draw_diamond(pen, icon, 40, colour, false);
        draw_diamond(pen, icon, 14, colour, true);
    } else {
        draw_arrow(pen, icon - Vec2{11, 0}, 26, 180, colour);
        draw_arrow(pen, icon + Vec2{9, 0}, 26, 180, colour);
    }
    pen.text(capitals(action_names.at(std::to_underlying(action))), {0, 25},
             {.size = 15, .colour = colour, .spacing = 1}, Align::centre);
}

}  // namespace

std::vector<TouchButton> touch_buttons_for(const Context& context, const Session& session,
                                           const Layout& layout) {
    const float unit = context.page_scale();
    const float inset = (thumb_radius + edge_gap) * unit;
    const Vec2 left{inset, context.window.height - inset};
    const Vec2 right{context.window.width - inset, left.y};

    // Upright, the corner of the window is the HUD's.
    const Vec2 corner = layout.hud_beside() ? Vec2{context.window.width, 0}
                                            : Vec2{layout.field().right, layout.field().top};
    std::vector<TouchButton> all{{Action::pause,
                                  corner + Vec2{-1, 1} * ((pause_radius + edge_gap) * unit),
                                  pause_radius * unit}};

    const auto add = [&](Action action, Vec2 centre) {
        all.push_back({action, centre, thumb_radius * unit, context.input.held(action),
                       action == Action::focus});
    };
    const bool has_bombs = session.options().mode->offers(Choice::ship);
    if (has_bombs && !session.world().over()) {
        add(Action::bomb, right);
        add(Action::focus, left);
    }
    if (session.practice()) {
        const Vec2 beside_focus = context.upright() ? Vec2{2 * inset, 0} : Vec2{0, -2 * inset};
        add(Action::rewind, has_bombs ? left + beside_focus : left);
    }
    return all;
}

void draw_touch_buttons(const Pen& window, std::span<const TouchButton> buttons) {
    for (const TouchButton& button : buttons) {
        // A bullet must show through, since on a short screen they lie over the field.
        const Pen pen = window.moved(button.centre)
                            .scaled(button.radius / 50)
                            .faded(button.held ? 0.95F : 0.6F);
        const Colour colour = button.held ? palette::amber : palette::cyan;

        pen.glow({colour, {170, 170}, {}, button.held ? 0.5F : 0});
        draw_disc(pen, {}, 100, colour);
        draw_face(pen, button.action, button.held ? palette::amber : palette::white);
    }
}

}  // namespace starsweep
