#include "starsweep/screens/play/ship_controls.hpp"

#include <cmath>
#include <optional>
#include <utility>

#include "starsweep/core/rect.hpp"
#include "starsweep/core/vec2.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/game/avatar.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/modes/campaign/debriefing.hpp"
#include "starsweep/game/player/movement.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/game_display.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/layout.hpp"

namespace starsweep {
namespace {

// How far outside the field the pointer still steers, as a share of the field's height.
constexpr float steering_reach = 0.25F;

}  // namespace

ShipControls::ShipControls(Context& context, const Session& session, const GameDisplay& display,
                           Driver driver)
    : context_(context), session_(session), display_(display), driver_(std::move(driver)) {}

Input ShipControls::next_input() {
    if (driver_) {
        return driver_(session_.world());
    }

    // Between stages a tap must be seen as a press, to hurry the story.
    const World& world = session_.world();
    const bool by_touch =
        context_.device_of(0) == Device::touch && world.first<Debriefing>() == nullptr;
    const bool auto_fire =
        (context_.settings().auto_fire || by_touch) && world.first<Hero>() != nullptr;
    Input input = context_.input.take(session_.options().players, pointer_in_field(), auto_fire);

    const std::optional<Drag> drag = context_.fingers.take_drag();
    if (const Avatar* avatar = avatar_of(world, 0)) {
        if (const auto goal =
                touch_.goal(drag, avatar->centre(), display_.layout(), world.field())) {
            input[0].steering.pointer = goal;
        }
    }
    return input;
}

void ShipControls::hand_over() {
    // Whatever was tapped to work the menus was not meant for the ship.
    context_.input.take(session_.options().players, std::nullopt, false);
    touch_ = {};

    // Nor is a pointer that was moved in a menu, and then left for the keys or a pad.
    if (context_.device != Device::mouse) {
        context_.input.ignore_pointer();
    }

    // Nor is the place of the button that was clicked, which may be among the enemy.
    const Avatar* avatar = avatar_of(session_.world(), 0);
    if (context_.device == Device::mouse && !display_.inspecting() && !session_.world().over() &&
        avatar != nullptr && !driver_) {
        const Layout layout = display_.layout();
        context_.pointer = layout.field().top_left() + avatar->centre() * layout.field_scale();
        context_.host.put_pointer(context_.pointer);
    }
}

void ShipControls::spare_bomb(const ButtonEvent& press, bool waiting_to_begin) {
    const Bindings& bindings = context_.settings().bindings;
    const auto bound = bindings.find(press.device, press.name, press.pad);
    const auto* director = session_.world().first<Director>();
    const bool wasted = waiting_to_begin || (director != nullptr && director->cleared());

    if (bound && bound->action == Action::bomb && wasted) {
        context_.input.take_back(press, bindings);
    }
}

bool ShipControls::steered_by_pointer() const {
    return context_.input.following_pointer() && !display_.inspecting() && !driver_;
}

// Under the inspector the mouse picks objects. Far from the field it is on its way to a button.
std::optional<Vec2> ShipControls::pointer_in_field() const {
    const Size field = session_.world().field();
    const Vec2 point = display_.layout().to_field(context_.pointer);
    const bool in_reach =
        gap(Rect::at(point, {}), Rect::at({}, field)) < field.height * steering_reach;

    if (display_.inspecting() || !in_reach) {
        return std::nullopt;
    }
    return Movement().kept_inside(field, {std::round(point.x), std::round(point.y)}, {});
}

}  // namespace starsweep
