#include "support/rig.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/games.hpp"

namespace starsweep {
namespace {

Notify warning_on(Notices& notices) {
    return [&notices](const std::string& text) { notices.warn(text); };
}

}  // namespace

ButtonNames test_buttons() {
    return {{{"Left",   "Right", "Up",         "Down", "A",         "D",   "W",      "S",
              "Space",  "Z",     "Left Shift", "X",    "Backspace", "P",   "J",      "L",
              "I",      "K",     "N",          "B",    "M",         "Q",   "Return", "Escape",
              "Delete", "Tab",   ",",          ".",    "-",         "=",   "PageUp", "PageDown",
              "F3",     "F5",    "F6",         "F7",   "F8",        "F11", "F12"},
             {"left", "middle", "right", "back"},
             {"dpleft", "dpright", "dpup", "dpdown", "a", "b", "x", "start", "leftshoulder",
              "rightshoulder"}}};
}

Image BlankRasteriser::asset(std::string_view file, int width, int height, Fit /*fit*/) {
    assets.emplace_back(file);
    return {std::min(width, 64), std::min(height, 64)};
}

Image BlankRasteriser::supplied(std::string_view bytes, int width, int height) {
    return asset(bytes, width, height, Fit::inside);
}

Image BlankRasteriser::drawing(std::string_view /*svg*/) {
    return {8, 8};
}

Image BlankRasteriser::text(std::string_view text, const Lettering& lettering) {
    texts.emplace_back(text);
    return {measure(text, lettering), 1};
}

int BlankRasteriser::measure(std::string_view text, const Lettering& lettering) {
    return static_cast<int>(text.size()) * lettering.height / 2;
}

Image BlankRasteriser::turned(const Image& image, int /*degrees*/, float /*scale*/) {
    return {image.width, image.height};
}

Rig::Rig(const std::optional<std::filesystem::path>& data)
    : executor(Threads::none),
      profile(data.value_or(folder.path()), test_buttons(), warning_on(notices), all_modes(),
              executor),
      shell(*this, profile, notices, executor) {}

Rig::Rig(SharedStorage storage, Executor background)
    : executor(std::move(background)),
      profile(std::move(storage), test_buttons(), warning_on(notices), all_modes(), executor),
      shell(*this, profile, notices, executor) {}

std::string Rig::timestamp() const {
    return fmt::format("{}-{:06}", today, ++clock);
}

void Rig::hold(const std::string& button, Device device) {
    shell.handle(ButtonEvent{device, button, true});
}

void Rig::let_go(const std::string& button, Device device) {
    shell.handle(ButtonEvent{device, button, false});
}

void Rig::tap(const std::string& button, Device device) {
    hold(button, device);
    let_go(button, device);
}

void Rig::point_at(Vec2 on_page) {
    shell.handle(
        PointerEvent{(on_page - context().page_reach().top_left()) * context().page_scale()});
}

void Rig::choose(const std::string& label, Device device) {
    const std::vector<Widget> widgets = menu().widgets();
    const auto wanted = std::ranges::find(widgets, label, &Widget::label);
    if (wanted == widgets.end()) {
        throw std::runtime_error(fmt::format("{} has no {}", screen(), label));
    }

    if (device == Device::mouse) {
        // A hand is never so still that its next click is taken for half of a double click.
        point_at(wanted->area.centre() +
                 Vec2{context().pointer_on_page() == wanted->area.centre() ? 6.0F : 0, 0});
        tap("left", device);
        return;
    }

    const bool pad = device == Device::pad;
    for (int presses = 0; menu().focused().area != wanted->area; ++presses) {
        if (presses > 60) {
            throw std::runtime_error(fmt::format("{} cannot be reached on {}", label, screen()));
        }
        const bool in_row =
            std::abs(menu().focused().area.centre().y - wanted->area.centre().y) < 1;
        tap(in_row ? (pad ? "dpright" : "Right") : (pad ? "dpdown" : "Down"), device);
    }
    tap(pad ? "a" : "Return", device);
}

void Rig::wait(double duration) {
    for (int frame = 0; frame < duration * 60; ++frame) {
        executor.finish_jobs();
        shell.update(Duration(16'666'668));
    }
}

std::string Rig::words() {
    BlankRasteriser rasteriser;
    ImageCache images(rasteriser);
    shell.skip_transition();
    shell.draw(images, static_cast<int>(context().window.width),
               static_cast<int>(context().window.height));
    return fmt::format("\n{}\n", fmt::join(rasteriser.texts, "\n"));
}

void Rig::lose_with_200_points(bool practice) {
    GameOptions options = classic_options();
    options.pure = true;
    context().open<PlayScreen>(Session(options, practice), PlayOptions{});
    wait(0.1);

    for (int shot = 0; shot < 2; ++shot) {
        tap("Space");
        wait(1);
    }
    wait(32);
}

}  // namespace starsweep
