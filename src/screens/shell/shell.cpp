#include "starsweep/screens/shell/shell.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "starsweep/screens/menus/resume_screen.hpp"
#include "starsweep/screens/menus/title_screen.hpp"
#include "starsweep/screens/shell/download_card.hpp"
#include "starsweep/screens/widgets/prompts.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr double transition_seconds = 0.25;

// How far a scene is dimmed behind a menu.
constexpr float deepest_veil = 0.78F;

// After anything happens, frames go on for long enough to finish the animation it began.
constexpr double settling_seconds = 0.4;

}  // namespace

Shell::Shell(Host& host, Profile& profile, Notices& notices, Executor executor)
    : context_{host, profile, notices, std::move(executor)} {
    if (host.web_page() != nullptr && host.web_page()->touch_comes_first()) {
        context_.device = Device::touch;
    }
    recover_games(context_);
    context_.open<TitleScreen>();
    settle();
}

void Shell::update(Duration elapsed) {
    context_.time += in_seconds(elapsed);
    context_.notices.update(in_seconds(elapsed));

    settle();
    obey(commands_.repeat(elapsed));

    if (!closed()) {
        was_moving_ = moving();

        const float darker =
            in_seconds(elapsed) * (context_.screens.top().has_scene() ? -6.0F : 6.0F);
        veil_ = std::clamp(veil_ + darker, 0.0F, 1.0F);
        if (!awaiting_pictures_) {
            context_.screens.top().update(elapsed);
        }
    }
    settle();
}

// In play a slow picture may be a frame or two late. A new screen or a new size waits for them all.
DrawList Shell::draw(ImageCache& images, int width, int height) {
    const Size size{static_cast<float>(width), static_cast<float>(height)};
    const bool patient = std::exchange(context_.window, size) != size || must_be_whole_;

    waited_for_pictures_ = patient;
    DrawList frame = draw_frame(images, width, height);
    while (patient && images.frame_incomplete()) {
        images.catch_up();
        frame = draw_frame(images, width, height);
    }

    must_be_whole_ = awaiting_pictures_;
    if (images.frame_incomplete() || images.frame_awaits_files()) {
        context_.last_stirred = context_.time;
    }
    return frame;
}

void Shell::prepare(ImageCache& images, int width, int height) {
    settle();
    context_.window = {static_cast<float>(width), static_cast<float>(height)};
    DrawList unseen;
    context_.screens.scene().draw_scene(Pen(unseen, images, width, height).expecting());
}

DrawList Shell::draw_frame(ImageCache& images, int width, int height) {
    images.begin_frame(width, height);

    DrawList frame;
    const Pen window(frame, images, width, height);
    const auto progress = [this](double began) {
        return ease_out(static_cast<float>((context_.time - began) / transition_seconds));
    };

    // A scene neither begins nor is seen until it has all its pictures.
    context_.screens.scene().draw_scene(window);
    if (images.frame_awaits_files()) {
        scene_began_ = context_.time;
    }
    awaiting_pictures_ = images.frame_awaits_files() && context_.screens.top().has_scene();
    window.faded(std::max(1 - progress(scene_began_), veil_ * deepest_veil))
        .fill(window.reach(), palette::night);

    const float arrived = progress(screen_began_);
    const Pen page = context_.page_pen(window);
    Screen& top = context_.screens.top();
    top.draw(page.faded(arrived).moved({24 * (1 - arrived), 0}));
    if (awaiting_pictures_) {
        draw_download_card(page, context_);
    }
    prompt_areas_ = draw_prompt_bar(page.faded(arrived), context_, top.margin(), prompts());

    context_.notices.draw(page);
    count_frame(page);
    return frame;
}

void Shell::skip_transition() {
    settle();
    must_be_whole_ = true;
    scene_began_ = screen_began_ = context_.time - transition_seconds;
    veil_ = context_.screens.top().has_scene() ? 0 : 1;
}

void Shell::close() {
    context_.screens.close_all();
    context_.screens.settle();

    // A last try at whatever could not be saved before.
    context_.profile.scores.save();
    context_.profile.progress.save();
    context_.profile.settings.save();
}

bool Shell::wants_frame() const {
    return context_.time < context_.last_stirred + settling_seconds || was_moving_ || moving();
}

bool Shell::moving() const {
    return context_.notices.moving() || context_.screens.scene().moving() ||
           context_.screens.top().moving();
}

std::vector<Prompt> Shell::prompts() {
    if (awaiting_pictures_) {
        return {{{}, "Main menu", [this] { context_.screens.go_home(); }}};
    }
    return context_.screens.top().prompts();
}

void Shell::settle() {
    if (!context_.screens.settle() || closed()) {
        return;
    }

    screen_began_ = context_.last_stirred = context_.time;
    commands_.stop_repeating();
    guard_.screen_changed(context_.pointer);
    prompt_areas_.clear();
    must_be_whole_ = true;

    // Only drawing it tells whether a new scene has its pictures.
    const WebPage* web = context_.host.web_page();
    awaiting_pictures_ = web != nullptr && web->download() && context_.screens.top().has_scene();
    if (scene_ != &context_.screens.scene()) {
        scene_ = &context_.screens.scene();
        scene_began_ = context_.time;
    }
}

void Shell::count_frame(const Pen& pen) {
    ++frames_counted_;
    if (const double span = context_.time - counting_since_; span >= 0.5) {
        frame_rate_ = std::lround(std::exchange(frames_counted_, 0) / span);
        counting_since_ = context_.time;
    }

    if (context_.settings().frame_counter) {
        pen.text(fmt::format("{} FPS", frame_rate_),
                 {pen.reach().right - 10, pen.reach().bottom - 12}, label_style.in(palette::green),
                 Align::right);
    }
}

}  // namespace starsweep
