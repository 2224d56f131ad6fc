#include "starsweep/screens/shell/screen_stack.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace starsweep {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    open_.push_back(std::move(screen));
    changed_ = true;
}

void ScreenStack::pop() {
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
    changed_ = true;
    closed_.back()->on_closed();
}

void ScreenStack::go_home() {
    while (open_.size() > 1) {
        pop();
    }
}

void ScreenStack::close_all() {
    while (!open_.empty()) {
        pop();
    }
}

bool ScreenStack::settle() {
    closed_.clear();
    if (changed_ && !empty()) {
        top().on_shown();
    }
    return std::exchange(changed_, false);
}

const Screen& ScreenStack::scene() const {
    return **std::find_if(open_.rbegin(), open_.rend() - 1,
                          [](const auto& screen) { return screen->has_scene(); });
}

std::string_view ScreenStack::music() const {
    for (const auto& screen : std::views::reverse(open_)) {
        if (const auto piece = screen->music()) {
            return *piece;
        }
    }
    return "";
}

}  // namespace starsweep
