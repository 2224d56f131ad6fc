#include "starsweep/screens/play/game_display.hpp"

#include "starsweep/screens/play/advice.hpp"
#include "starsweep/view/inspector/inspector_view.hpp"

namespace starsweep {

GameDisplay::GameDisplay(Context& context, World& world, BottomBar bar)
    : context_(context), world_(world), bar_(bar) {}

void GameDisplay::draw(const Pen& window, const Moment& moment, std::int64_t best) const {
    const Settings& settings = context_.settings();
    const auto advise = [&](const Pen& hud) {
        draw_advice(hud, layout().hud_field(), context_, world_);
    };
    Presentation presentation{moment, {settings.shake, settings.flashes}, best};

    // Behind a menu, words would only get in the way of its own.
    presentation.hud = context_.screens.top().has_scene();
    presentation.tips = tips;
    if (advising && presentation.hud) {
        presentation.underlay = advise;
    }

    if (inspection_ && presentation.hud) {
        draw_inspector(window, room(), *inspection_, presentation);
    } else {
        draw_game(window, plain_layout(), world_, presentation);
    }
}

Layout GameDisplay::layout() const {
    return inspection_ ? inspector_layout(room(), world_.field()) : plain_layout();
}

Layout GameDisplay::plain_layout() const {
    if (context_.device == Device::touch && context_.window_is_tall()) {
        return Layout::upright(room(), world_.field(),
                               world_.stage().hud == Hud::fleet && world_.players() == 1);
    }
    return {room(), world_.field()};
}

void GameDisplay::toggle_inspector() {
    if (inspection_) {
        inspection_.reset();
    } else {
        inspection_.emplace(world_);
    }
}

bool GameDisplay::on_button(const ButtonEvent& button) {
    if (button.name.ends_with("Shift")) {
        shift_held_ = button.down;
    }

    const bool clicked_in_field =
        button.is_press_of(Device::mouse, "left") && layout().field().contains(context_.pointer);
    if (button.is_press_of(Device::keyboard, "F3")) {
        toggle_inspector();
    } else if (inspection_ && button.is_press_of(Device::keyboard, "F8")) {
        toggle_stop_at_collision();
    } else if (inspection_ && button.is_press_of(Device::keyboard, "Tab")) {
        inspection_->pick_next(shift_held_ ? 0 : 1);
    } else if (inspection_ && clicked_in_field) {
        inspection_->pick_at(layout().to_field(context_.pointer));
    } else {
        return false;
    }
    return true;
}

bool GameDisplay::should_stop() {
    return inspection_ && stop_at_collision_ && inspection_->pick_collision();
}

std::vector<Prompt> GameDisplay::prompts() {
    return {{{"F8"},
             stop_at_collision_ ? "Stop at collision: on" : "Stop at collision: off",
             [this] { toggle_stop_at_collision(); }},
            {{"Tab"}, "Next B", [this] { inspection_->pick_next(1); }},
            {{"F3"}, "Close", [this] { toggle_inspector(); }}};
}

Size GameDisplay::room() const {
    const float bar =
        (inspection_ ? bar_.inspecting : bar_.usual) + (context_.upright() ? bar_.more_upright : 0);
    return {context_.window.width, context_.window.height - bar * context_.page_scale()};
}

}  // namespace starsweep
