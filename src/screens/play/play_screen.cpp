#include "starsweep/screens/play/play_screen.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/play/ending_screen.hpp"
#include "starsweep/screens/play/game_runner.hpp"
#include "starsweep/screens/play/local_runner.hpp"
#include "starsweep/screens/play/next_game.hpp"
#include "starsweep/screens/play/pause_screen.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/play/play_overlay.hpp"
#include "starsweep/screens/play/results_screen.hpp"
#include "starsweep/screens/play/touch_buttons.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/screens/shell/screen.hpp"
#include "starsweep/view/draw/pen.hpp"
#include "starsweep/view/effects/effect.hpp"

namespace starsweep {
namespace {

// How long the last explosion has the field to itself, before the results.
constexpr double afterglow_seconds = 1.6;

// A press this soon after the end was meant for the game that has just ended.
constexpr double reflex_seconds = 0.25;

constexpr float inspector_bar = 56;

}  // namespace

PlayScreen::PlayScreen(Context& shared, Session session, const PlayOptions& options)
    : PlayScreen(shared, std::make_unique<LocalRunner>(shared, std::move(session), options),
                 options) {}

PlayScreen::PlayScreen(Context& shared, std::unique_ptr<GameRunner> runner, PlayOptions options)
    : Screen(shared),
      runner_(std::move(runner)),
      options_(std::move(options)),
      display_(shared, runner_->session().world(), {.inspecting = inspector_bar}),
      ships_(shared, session(), display_, options_.driver),
      inspector_(shared, display_, *runner_),
      effect_player_(shared),
      recorder_(shared, session(), options_),
      reloader_(shared, options_.watcher) {
    const GameOptions& game = session().options();
    context.input.release_buttons();
    context.seat(game.players);

    display_.advising = true;
    if (game.mode->arcade && !game.pure) {
        display_.tips = game.mode->tips;
    }
    if (options_.inspect) {
        display_.inspect(options_.picked);
    }
}

void PlayScreen::update(Duration elapsed) {
    if (auto reloaded = reloader_.poll(*runner_)) {
        return give_way_to(std::move(*reloaded));
    }

    const bool was_over = session().world().over();
    runner_->advance(elapsed, *this);
    afterglow_ = was_over && session().world().over() ? afterglow_ + in_seconds(elapsed) : 0;

    recorder_.update(elapsed);
    leave_if_finished();
}

void PlayScreen::on_new_tick(std::span<const Effect> effects) {
    effect_player_.play_sounds(effects);
    if (!runner_->frozen()) {
        effect_player_.rumble_pads(effects);
    }
    recorder_.on_new_tick(effects);
    inspector_.on_new_tick();
}

void PlayScreen::on_jump() {
    recorder_.on_jump();

    // Only now is the ship where the player takes it over.
    if (options_.backlog && !runner_->catching_up()) {
        options_.backlog.reset();
        ships_.hand_over();
    }
}

void PlayScreen::leave_if_finished() {
    if (session().full()) {
        recorder_.give_up();
        context.notices.report("This game is as long as a replay can be, so it ends here.");
        return context.screens.go_home();
    }

    // An arcade game waits to be played again.
    const bool due = afterglow_ > afterglow_seconds && !session().options().mode->arcade;
    if (over_for_good(session()) && (due || results_wanted_) && !options_.stop) {
        context.open<ResultsScreen>(*this, recorder_.notes().id);
        if (won_the_campaign(session())) {
            context.open<EndingScreen>(session().options());
        }
    }
}

bool PlayScreen::on_button(const ButtonEvent& pressed) {
    const ButtonEvent button = as_function_key(pressed, context);
    if (!inspector_.on_button(button) && button.down) {
        ships_.spare_bomb(button, runner_->frozen() && !display_.inspecting());
        inspector_.thaw_if_closed();
        on_press(button);
    }
    return true;
}

void PlayScreen::on_press(const ButtonEvent& press) {
    const auto bound = context.settings().bindings.find(press.device, press.name, press.pad);
    const auto does = [&bound](Action action) { return bound && bound->action == action; };
    const auto key = [&press](std::string_view name) {
        return press.is_press_of(Device::keyboard, name);
    };

    const bool leaving = asks_to_leave(press, context, session(), display_.layout());
    const bool has_no_return_key = press.device == Device::touch && session().practice();
    const bool fire_restarts = (session().options().mode->arcade || has_no_return_key) &&
                               afterglow_ > reflex_seconds && !leaving && does(Action::fire);
    const bool confirms =
        key("Return") || key("Keypad Enter") || press.is_press_of(Device::pad, "start");

    if (session().world().over() && (fire_restarts || confirms)) {
        won_the_campaign(session()) ? pause() : play_on();
    } else if (key("Escape") || leaving || does(Action::pause)) {
        pause();
    } else if (does(Action::rewind) && session().practice()) {
        context.play("rewind");
    } else {
        inspector_.on_spare_press(press);
    }
}

void PlayScreen::on_away() {
    if (reloader_.watching()) {
        runner_->set_frozen(true);  // with no menu in the way of what the author is working on
    } else if (!options_.driver && !session().world().over()) {
        pause();
    }
}

void PlayScreen::on_closed() {
    context.seat(1);
    recorder_.conclude();
}

void PlayScreen::pause() {
    if (over_for_good(session())) {
        results_wanted_ = true;
        return;
    }

    recorder_.save_now();
    context.play("pause");
    context.open<PauseScreen>(*this);
}

void PlayScreen::draw_scene(const Pen& window) const {
    display_.draw(window, {runner_->fraction(), afterglow_}, recorder_.best());
    if (!on_top()) {
        return;
    }

    if (!display_.inspecting()) {
        const PlayState motion = runner_->rewinding() ? PlayState::rewinding
                                 : runner_->frozen()  ? PlayState::waiting
                                                      : PlayState::forward;
        draw_play_overlay(window, context, display_.layout(), session(), motion,
                          afterword_for(context, session(), recorder_.new_best()));
    }
    if (context.device == Device::mouse) {
        draw_pause_button(context.page_pen(window), pause_button(context));
    } else if (const auto buttons = touch_buttons(); buttons && context.device == Device::touch) {
        draw_touch_buttons(window, *buttons);
    }
    reloader_.draw_errors(window);
}

bool PlayScreen::moving() const {
    const bool still = runner_->frozen() || afterglow_ > afterglow_seconds + 1;
    return on_top() && (runner_->rewinding() || runner_->catching_up() || !still);
}

// Under the inspector a finger picks objects, as the mouse does.
std::optional<std::vector<TouchButton>> PlayScreen::touch_buttons() const {
    if (display_.inspecting()) {
        return std::nullopt;
    }
    return touch_buttons_for(context, session(), display_.layout());
}

bool PlayScreen::holds_pointer() const {
    return in_action() && ships_.steered_by_pointer() && !reloader_.watching();
}

std::optional<std::string_view> PlayScreen::music() const {
    return in_action() ? session().world().stage().music : "";
}

}  // namespace starsweep
