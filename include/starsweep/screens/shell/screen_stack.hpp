// The open screens, with the one that the player sees on top.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "starsweep/screens/shell/screen.hpp"

namespace starsweep {

/// A screen may close itself: it stays alive until `settle` is next called.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen);
    void pop();

    /// Closes all but the bottom screen.
    void go_home();
    void close_all();

    /// Frees the closed screens, and tells a new top screen so. Returns whether the top changed.
    bool settle();

    bool empty() const { return open_.empty(); }

    Screen& top() const { return *open_.back(); }

    /// The highest screen that has a scene.
    const Screen& scene() const;
    std::string_view music() const;

private:
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    bool changed_ = false;
};

}  // namespace starsweep
