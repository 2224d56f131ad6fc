#include "starsweep/screens/play/play_screen.hpp"

#include <algorithm>
#include <cmath>

#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/play/ending_screen.hpp"
#include "starsweep/screens/play/inspector_buttons.hpp"
#include "starsweep/screens/play/pause_screen.hpp"
#include "starsweep/screens/play/play_overlay.hpp"
#include "starsweep/screens/play/results_screen.hpp"

namespace starsweep {
namespace {

// How long the last explosion has the field to itself, before the results.
constexpr double afterglow_seconds = 1.6;

// A press this soon after the end was meant for the game that has just ended.
constexpr double reflex_seconds = 0.25;

constexpr float inspector_bar = 56;

// How far outside the field the pointer still steers, as a share of the field's height.
constexpr float steering_reach = 0.25F;

GameNotes notes_for(const Context& context, const Session& session, const PlayOptions& options) {
    const GameOptions& game = session.options();
    GameNotes notes{.id = game_id(context.host.timestamp(), context.host.fresh_seed()),
                    .by_hand = !options.driver,
                    .speed = options.speed};

    notes.resumable = game.mode->offers(Choice::ship) && notes.by_hand && !session.practice() &&
                      context.has_title;
    if (game.mode->offers(Choice::stage)) {
        notes.run = game.start.run != 0 ? game.start.run : run_numbered(context.host.fresh_seed());
    }
    return options.taken_up.value_or(notes);
}

}  // namespace

PlayScreen::PlayScreen(Context& shared, Session session, PlayOptions options)
    : Screen(shared),
      session_(std::move(session)),
      options_(std::move(options)),
      display_(shared, session_.world()),
      listening_(session_.world().events()),
      best_(shared.profile.scores.get().best(table_for(session_.options()))),
      frozen_(options_.wait),
      keeper_(shared.profile, session_, notes_for(shared, session_, options_),
              std::move(options_.journal)) {
    context.input.release_buttons();
    context.seat(session_.options().players);
    display_.advising = true;
    if (const GameOptions& game = session_.options(); game.mode->arcade && !game.pure) {
        display_.tips = game.mode->tips;
    }
    if (options_.inspect) {
        display_.inspect(options_.picked);
    }

    const auto rumble = [this](const Hero& hero, float strength) {
        // With one ship, either pad may be the one that flies it.
        for (std::size_t pad = hero.player(); pad < max_players;
             pad += session_.options().players) {
            if (context.settings().rumble && !rewinding() && !frozen_) {
                context.host.rumble(context.across(pad), strength);
            }
        }
    };
    listening_.on<HeroHurt>([rumble](const HeroHurt& hurt) { rumble(hurt.hero, 1); });
    listening_.on<ShieldStruck>([rumble](const ShieldStruck& hit) { rumble(hit.hero, 0.35F); });
}

std::string PlayScreen::name() const {
    return std::string(session_.options().mode->title);
}

bool PlayScreen::on_button(const ButtonEvent& pressed) {
    const ButtonEvent button = as_inspector_key(pressed, context.settings().bindings);
    if (session_.practice() && display_.on_button(button, bar())) {
        frozen_ = frozen_ && display_.inspecting();
        if (button.device == Device::mouse) {
            context.input.take_back(button, context.settings().bindings);
        }
        return true;
    }
    if (!button.down) {
        return true;
    }

    const auto bound = context.settings().bindings.find(button.device, button.name, button.pad);
    if (bound && bound->action == Action::bomb && bomb_would_be_wasted()) {
        context.input.take_back(button, context.settings().bindings);
    }
    frozen_ = frozen_ && display_.inspecting();

    const auto key = [&button](std::string_view name) {
        return button.is_press_of(Device::keyboard, name);
    };
    const bool leaving = asks_to_leave(button);

    const bool fire_restarts = session_.options().mode->arcade &&
                               moment_.afterglow > reflex_seconds && !leaving && bound &&
                               bound->action == Action::fire;

    if (session_.world().over() && (fire_restarts || key("Return") || key("Keypad Enter") ||
                                    button.is_press_of(Device::pad, "start"))) {
        won_the_campaign() ? pause() : play_on();
    } else if (key("Escape") || leaving || (bound && bound->action == Action::pause)) {
        pause();
    } else if (bound && bound->action == Action::rewind && session_.practice()) {
        context.play("rewind");
    } else if (key("F5") || key("F6") || key("F7")) {
        for (const Prompt& prompt : prompts()) {
            if (prompt.buttons.front() == inspector_button(context, button.name)) {
                prompt.action();
            }
        }
    }
    return true;
}

// With a mouse alone: the button in the corner or, once an arcade game is over, the offer of
// results.
bool PlayScreen::asks_to_leave(const ButtonEvent& button) const {
    const bool offered =
        session_.world().over() && session_.options().mode->arcade && !session_.practice();
    if (button.is_press_of(Device::mouse, "left")) {
        return pause_button(context).contains(context.pointer_on_page()) ||
               (offered && last_offer(display_.layout(bar())).contains(context.pointer));
    }
    return offered && button.is_press_of(Device::mouse, "right");
}

// Such a press was meant to dismiss a card, or only to begin.
bool PlayScreen::bomb_would_be_wasted() const {
    const Director* director = session_.world().first<Director>();
    return (director != nullptr && director->cleared()) || (frozen_ && !display_.inspecting());
}

bool PlayScreen::won_the_campaign() const {
    return session_.world().outcome() == Outcome::won && session_.world().stage().last > 0 &&
           session_.options().mode->offers(Choice::stage) && !session_.practice();
}

void PlayScreen::on_away() {
    if (options_.watcher) {
        frozen_ = true;  // with no menu in the way of what the author is working on
    } else if (!options_.driver && !session_.world().over()) {
        pause();
    }
}

void PlayScreen::on_shown() {
    // Whatever was tapped to work the menus was not meant for the ship.
    context.input.take(session_.options().players, std::nullopt, false);

    // Nor is the place of the button that was clicked, which may be among the enemy.
    const Avatar* avatar = avatar_of(session_.world(), 0);
    if (context.device == Device::mouse && !display_.inspecting() && !session_.world().over() &&
        avatar != nullptr && !options_.driver) {
        const Layout layout = display_.layout(bar());
        context.pointer = layout.field().top_left() + avatar->centre() * layout.field_scale();
        context.host.put_pointer(context.pointer);
    }
}

void PlayScreen::on_closed() {
    context.seat(1);
    conclude();
}

void PlayScreen::update(Duration elapsed) {
    if (reload_if_saved()) {
        return;
    }

    if (rewinding()) {
        play_backward(elapsed);
    } else if (!session_.world().over()) {
        play_forward(frozen_ ? Duration::zero() : elapsed);
    } else {
        moment_ = {.afterglow = moment_.afterglow + in_seconds(elapsed)};
    }

    keeper_.pass(elapsed);
    if (session_.full()) {
        keeper_.give_up();
        context.notices.report("This game is as long as a replay can be, so it ends here.");
        return context.screens.go_home();
    }

    // In practice the end can still be rewound, so the game is not put away yet.
    if (session_.world().over() && !session_.practice()) {
        conclude();
        // An arcade game waits to be played again.
        const bool due = moment_.afterglow > afterglow_seconds && !session_.options().mode->arcade;
        if ((due || results_wanted_) && !options_.stop) {
            context.open<ResultsScreen>(*this, keeper_.notes().id);
            if (won_the_campaign()) {
                context.open<EndingScreen>(session_.options());
            }
        }
    }
}

void PlayScreen::play_forward(Duration elapsed) {
    const int speed = context.settings().game_speed;
    for (Ticks due = clock_.advance(elapsed * speed / 100); due > 0 && !frozen_ && !stopped();
         --due) {
        step();
    }
    moment_ = {.fraction = session_.world().over() || stopped() ? 1 : clock_.fraction()};
}

void PlayScreen::play_backward(Duration elapsed) {
    step_back(clock_.advance(elapsed * 3 / 2));
    moment_ = {.fraction =
                   session_.world().tick() > session_.earliest() ? 1 - clock_.fraction() : 1};
}

void PlayScreen::step() {
    // Under the inspector the mouse picks objects. Far from the field it is on its way to a button.
    std::optional<Vec2> pointer;
    const Size field = session_.world().field();
    const Vec2 point = display_.layout(bar()).to_field(context.pointer);
    if (!display_.inspecting() &&
        gap(Rect::at(point, {}), Rect::at({}, field)) < field.height * steering_reach) {
        pointer = Movement().kept_inside(field, {std::round(point.x), std::round(point.y)}, {});
    }

    session_.step(options_.driver
                      ? options_.driver(session_.world())
                      : context.input.take(session_.options().players, pointer,
                                           context.settings().auto_fire &&
                                               session_.world().first<Hero>() != nullptr));
    keeper_.follow(context.settings().game_speed);
    frozen_ = display_.should_stop() || frozen_;
}

void PlayScreen::step_back(Ticks count) {
    display_.silently([&] { session_.rewind_to(session_.world().tick() - count); });
    keeper_.follow();
    moment_ = {};
}

void PlayScreen::pause() {
    if (session_.world().over() && !session_.practice()) {
        results_wanted_ = true;
        return;
    }

    keeper_.write_journal();
    context.play("pause");
    context.open<PauseScreen>(*this);
}

void PlayScreen::conclude() {
    if (keeper_.finished()) {
        return;
    }
    keeper_.put_away();

    if (session_.world().state().overflowed) {
        context.notices.warn(overflow_message());
    }
    if (options_.record) {
        write_file(*options_.record, encode_replay(session_.replay()));
    }
}

void PlayScreen::draw_scene(const Pen& window) const {
    display_.draw(window, bar(), moment_, best_);
    if (!display_.inspecting() && on_top()) {
        const PlayState motion = rewinding() ? PlayState::rewinding
                                 : frozen_   ? PlayState::waiting
                                             : PlayState::forward;
        draw_play_overlay(window, context, display_.layout(bar()), session_, motion, afterword());
    }
    if (context.device == Device::mouse && on_top()) {
        draw_pause_button(context.page_pen(window), pause_button(context));
    }
    if (options_.watcher && on_top()) {
        draw_stage_errors(context.page_pen(window), options_.watcher->error());
    }
}

Afterword PlayScreen::afterword() const {
    const GameOptions& game = session_.options();
    if (!game.mode->arcade) {
        const std::string again =
            context.device == Device::pad ? context.host.label(Device::pad, "start") : "Return";
        return {{{{again},
                  won_the_campaign() ? "Fly home"
                  : can_continue()   ? "Continue"
                                     : "Play again"}}};
    }

    Afterword end{{{context.buttons_for(Action::fire), "Play again"}}};
    if (!session_.practice()) {
        end.offers.push_back({context.device == Device::mouse
                                  ? std::vector<std::string>{"Right button"}
                                  : context.pause_buttons(),
                              "Results"});
        end.new_best = !options_.driver && ranked(game) && session_.world().score() > best_;
    }
    return end;
}

bool PlayScreen::moving() const {
    const bool still = frozen_ || moment_.afterglow > afterglow_seconds + 1;
    return on_top() && (rewinding() || !still);
}

bool PlayScreen::in_action() const {
    return !frozen_ && !session_.world().over();
}

bool PlayScreen::holds_pointer() const {
    return in_action() && context.input.following_pointer() && !display_.inspecting() &&
           !options_.driver && !options_.watcher;
}

std::vector<Prompt> PlayScreen::prompts() {
    if (!display_.inspecting()) {
        return {};
    }

    std::vector<Prompt> all{
        {{"F5"}, frozen_ ? "Run" : "Pause", [this] { frozen_ = !frozen_; }},
        {{"F6"},
         "Tick back",
         [this] {
             frozen_ = true;
             step_back(1);
         }},
        {{"F7"},
         "Tick on",
         [this] {
             frozen_ = true;
             step();
         }},
    };
    const std::vector<Prompt> more = display_.prompts();
    all.insert(all.end(), more.begin(), more.end());
    for (Prompt& prompt : all) {
        prompt.buttons = {inspector_button(context, prompt.buttons.front())};
    }
    return all;
}

std::optional<std::string_view> PlayScreen::music() const {
    return session_.world().over() || frozen_ ? "" : session_.world().stage().music;
}

void PlayScreen::toggle_inspector() {
    display_.toggle_inspector();
    frozen_ = display_.inspecting();
}

bool PlayScreen::stopped() const {
    return options_.stop && (session_.world().tick() >= *options_.stop || session_.world().over());
}

bool PlayScreen::rewinding() const {
    return session_.practice() && context.input.held(Action::rewind);
}

float PlayScreen::bar() const {
    return display_.inspecting() ? inspector_bar : 0;
}

}  // namespace starsweep
