// Short messages for the player, shown for a few seconds above whatever screen is open.
#pragma once

#include <deque>
#include <set>
#include <string>
#include <utility>

#include "starsweep/files/io/saved_file.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

class Notices {
public:
    /// `echo` hears each warning once, for instance to print it.
    explicit Notices(Notify echo = {}) : echo_(std::move(echo)) {}

    /// Something is wrong.
    void warn(const std::string& message);

    /// Something happened.
    void tell(const std::string& message);

    /// The same, for something that takes longer to read.
    void report(const std::string& message);

    void update(float seconds);

    /// The pen's units are the menus'.
    void draw(const Pen& pen) const;

    /// How far down from the top of the window they reach.
    float depth(const Pen& pen) const;

    /// Whether one is fading in or out.
    bool moving() const;

    bool says(std::string_view part) const;

private:
    struct Notice {
        std::string text;
        bool warning;
        float life;
        float age = 0;
    };

    void show(Notice notice);

    Notify echo_;
    std::set<std::string> echoed_;
    std::deque<Notice> shown_;
};

}  // namespace starsweep
