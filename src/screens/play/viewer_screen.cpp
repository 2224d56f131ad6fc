#include "starsweep/screens/play/viewer_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/play/backlog.hpp"
#include "starsweep/screens/play/frame_budget.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr float bar = 136;
constexpr float second_row = 64;  // of buttons, which the upright page needs
constexpr Ticks seek_step = seconds(5);

struct Speed {
    std::string_view label;
    int quarters;
};

constexpr std::array<Speed, 7> speeds{
    {{"¼×", 1}, {"½×", 2}, {"1×", 4}, {"2×", 8}, {"4×", 16}, {"8×", 32}, {"16×", 64}}};
constexpr std::size_t normal_speed = 2;

}  // namespace

ViewerScreen::ViewerScreen(Context& shared, Replay replay, bool inspect)
    : MenuScreen(shared),
      playback_(std::move(replay), shared.executor),
      display_(shared, playback_.world(), {bar, bar, second_row}),
      effects_(playback_.world()),
      effect_player_(shared),
      speed_(normal_speed) {
    if (inspect) {
        display_.toggle_inspector();
    }
}

std::vector<Widget> ViewerScreen::widgets() {
    const Rect area = toolbar();
    const float height = row_height(34);
    const float stretch = context.upright() ? 1.22F : 1;

    std::vector<Widget> all;
    Vec2 at{area.left, area.top + 46};
    const auto add = [&](const std::string& label, float width, std::function<void()> act,
                         bool lit = false) {
        const Size size{width * stretch, height};
        if (at.x + size.width > area.right + 1) {
            at = {area.left, at.y + height + 6};
        }
        all.push_back(cell(Rect::at(at, size), label, std::move(act), lit));
        at.x += size.width + 6;
    };

    add(paused_ ? "PLAY" : "PAUSE", 80, [this] { toggle_pause(); });
    add("– TICK", 76, [this] { step(-1); });
    add("+ TICK", 76, [this] { step(1); });
    add("SLOWER", 86, [this] { change_speed(-1); });
    add("FASTER", 86, [this] { change_speed(1); });
    add("INSPECT", 92, [this] { display_.toggle_inspector(); }, display_.inspecting());
    add(
        "STOP AT HIT", 122,
        [this] {
            if (!display_.inspecting()) {
                display_.toggle_inspector();
            }
            display_.toggle_stop_at_collision();
        },
        display_.inspecting() && display_.stops_at_collision());
    add("TAKE OVER", 122, [this] { take_over(); });
    add("BACK", 92, [this] { context.screens.pop(); });

    all.push_back(seek_bar({area.left + 120, area.top + 8, area.right - 150, area.top + 40}));
    return all;
}

Rect ViewerScreen::toolbar() const {
    const float bottom = context.page_reach().bottom;
    return context.upright() ? Rect{9, bottom - bar - second_row, 551, bottom}
                             : Rect{40, bottom - bar, 920, bottom};
}

Widget ViewerScreen::seek_bar(const Rect& area) {
    const Ticks length = std::max<Ticks>(playback_.replay().result.ticks, 1);
    const auto place = [area, length](Ticks tick) {
        return area.left + area.width() * fraction_of(tick, length);
    };

    const auto draw = [this, area, place](const Pen& pen, bool focused) {
        const float y = area.centre().y;
        const float now = place(position());
        pen.fill({area.left, y - 3, area.right, y + 3}, palette::unlit);
        pen.fill({area.left, y - 3, place(index_.reached), y + 3}, palette::border);
        pen.fill({area.left, y - 3, now, y + 3}, focused ? palette::cyan : 0x1291d8);
        for (const Ticks death : index_.deaths) {
            draw_arrow(pen, {place(death), y - 10}, 12, 90, palette::red);
            pen.fill(Rect::around({place(death), y}, {2, 8}), palette::red);
        }
        pen.glow({palette::cyan, {60, 60}, {now, y}, focused ? 0.8F : 0});
        draw_diamond(pen, {now, y}, focused ? 22 : 16, palette::white, true);
    };
    const auto drag = [this, area, length](Vec2 point) {
        seek(static_cast<Ticks>((point.x - area.left) / area.width() * static_cast<float>(length)));
    };

    return {.area = area,
            .label = "SEEK",
            .draw = draw,
            .highlighted = false,
            .activate = [this] { toggle_pause(); },
            .adjust = [this](int direction) { seek(position() + direction * seek_step); },
            .click = drag,
            .drag = drag};
}

std::vector<Prompt> ViewerScreen::prompts() {
    if (context.device == Device::touch || context.upright()) {
        return {};  // The toolbar has a button for everything.
    }
    if (context.device != Device::keyboard) {
        std::vector<Prompt> all = MenuScreen::prompts();
        if (context.device == Device::pad && !focused().adjust) {
            all.front().buttons = {"Left", "Right"};
        }
        return all;
    }

    const auto label = [this](const char* key) {
        return context.host.label(Device::keyboard, key);
    };
    return {{{"Space"}, "Pause"},
            {{label(","), label(".")}, "Tick"},
            {{label("-"), label("=")}, "Speed"},
            {{"PageUp", "PageDown"}, "Seek"},
            {{function_button(context, "F3")}, "Inspect"},
            MenuScreen::prompts().back()};
}

bool ViewerScreen::on_button(const ButtonEvent& pressed) {
    const ButtonEvent button =
        pressed.device == Device::keyboard ? as_function_key(pressed, context) : pressed;
    const auto key = [&button](std::string_view name) {
        return button.is_press_of(Device::keyboard, name);
    };

    if (key("Space") || key("F5")) {
        toggle_pause();
    } else if (key(",") || key("F6") || key(".") || key("F7")) {
        step(key(",") || key("F6") ? -1 : 1);
    } else if (key("-") || key("=")) {
        change_speed(key("-") ? -1 : 1);
    } else if (key("PageUp") || key("PageDown")) {
        seek(position() + (key("PageUp") ? -seek_step : seek_step));
    } else {
        return display_.on_button(button) || MenuScreen::on_button(button);
    }
    return true;
}

void ViewerScreen::on_away() {
    MenuScreen::on_away();
    paused_ = true;
}

void ViewerScreen::update(Duration elapsed) {
    MenuScreen::update(elapsed);

    const bool agreed = !index_.mismatch;
    index_ = playback_.index();
    if (agreed && index_.mismatch) {
        context.notices.warn(describe_mismatch(playback_.replay(), *index_.mismatch));
    }

    if (sought_) {
        go_on_seeking();
    } else if (playback_.at_end()) {
        paused_ = true;
        moment_ = {.afterglow =
                       playback_.world().over() ? moment_.afterglow + in_seconds(elapsed) : 0};
    } else if (!paused_) {
        play_on(elapsed);
    }
}

void ViewerScreen::play_on(Duration elapsed) {
    // The clock takes only so much at once, so fast play feeds it many times over.
    Ticks due = 0;
    for (int quarter = 0; quarter < speeds[speed_].quarters; ++quarter) {
        due += clock_.advance(std::min(elapsed, StepClock::longest_frame) / 4);
    }

    for (FrameBudget budget(context.host); due > 0 && !paused_ && budget.allows_tick(); --due) {
        playback_.step();
        paused_ = display_.should_stop();
    }
    moment_ = {.fraction = paused_ || playback_.at_end() ? 1 : clock_.fraction()};

    // Any faster than double, the sounds are only a roar.
    if (speed_ > normal_speed + 1) {
        effects_.skip_to_present();
    } else {
        effect_player_.play_sounds(effects_.take_before(playback_.world().tick()));
    }
}

void ViewerScreen::go_on_seeking() {
    FrameBudget budget(context.host);
    const Ticks goal =
        std::exchange(seek_begun_, true) ? position() : playback_.begin_seek(position());
    const auto arrived = [&] { return playback_.world().tick() >= goal || playback_.at_end(); };

    while (!arrived() && budget.allows_tick()) {
        playback_.step();
    }

    sought_ = arrived() ? std::nullopt : std::optional(goal);
    effects_.skip_to_present();
    moment_ = {};
}

void ViewerScreen::draw_scene(const Pen& window) const {
    display_.draw(window, moment_, playback_.replay().result.score);
}

void ViewerScreen::draw_page(const Pen& pen) const {
    const Rect reach = pen.reach();
    const Rect area = toolbar();
    const float top = area.top;
    const Result& stored = playback_.replay().result;

    pen.faded(0.92F).fill({reach.left, top, reach.right, reach.bottom}, 0x081226);
    pen.fill({reach.left, top, reach.right, top + 1}, palette::border);
    pen.text(fmt::format("{} / {}", clock_time(playback_.world().tick()), clock_time(stored.ticks)),
             {area.left, top + 24}, {.size = 17});
    pen.text(speeds[speed_].label, {area.right - 114, top + 24},
             {.size = 20, .colour = palette::cyan}, Align::centre);

    const std::string score = with_commas(stored.score);
    const TextStyle style{.size = 17, .colour = index_.mismatch ? palette::red : palette::pale};
    pen.text(score, {area.right, top + 24}, shrunk_to_fit(pen, score, style, 86), Align::right);
}

bool ViewerScreen::moving() const {
    return !paused_ || sought_ || !index_.complete ||
           (moment_.afterglow > 0 && moment_.afterglow < 1);
}

std::optional<std::string_view> ViewerScreen::music() const {
    return paused_ ? "" : playback_.world().stage().music;
}

void ViewerScreen::toggle_pause() {
    if (playback_.at_end() && !sought_) {
        seek(0);
    }
    paused_ = !paused_;
}

// The work is left to `update`, since a drag can ask for many places within one frame.
void ViewerScreen::seek(Ticks tick) {
    sought_ = std::clamp<Ticks>(tick, 0, playback_.replay().result.ticks);
    seek_begun_ = false;
}

Ticks ViewerScreen::position() const {
    return sought_.value_or(playback_.world().tick());
}

void ViewerScreen::step(Ticks count) {
    paused_ = true;
    seek(position() + count);
}

void ViewerScreen::change_speed(int direction) {
    speed_ = direction > 0 ? std::min(speed_ + 1, speeds.size() - 1)
                           : std::max<std::size_t>(speed_, 1) - 1;
}

void ViewerScreen::take_over() {
    context.screens.go_home();
    context.open<PlayScreen>(playback_.begin_take_over(position()),
                             PlayOptions{.inspect = display_.inspecting(),
                                         .wait = true,
                                         .backlog = Backlog{playback_.replay().tape, position()}});
}

void watch_replay(Context& context, const std::filesystem::path& file) {
    try {
        Replay replay = load_replay(file, context.profile.modes);
        if (dynamic_cast<ViewerScreen*>(&context.screens.top()) != nullptr) {
            context.screens.pop();
        }
        context.open<ViewerScreen>(std::move(replay));
    } catch (const FileError& error) {
        context.play("menu-denied");
        context.notices.warn(error.what());
    }
}

}  // namespace starsweep
