// An unseen object that teaches each mechanic with one line, the first time that it matters.
#pragma once

#include <string_view>
#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

constexpr Ticks advice_time = milliseconds(3600);

class Coach : public GameObject {
public:
    static constexpr TypeOf<Coach> type{"Coach"};

    Coach() : GameObject(type, {}, {}) {}

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}

    /// Says a line when its turn comes, unless it has been said. The text must outlive the world.
    /// "{move}", "{fire}", "{focus}" and "{bomb}" in it stand for the player's own buttons.
    void teach(std::string_view line);

    /// The line now being said, or none.
    std::string_view line() const { return saying_ ? lines_[said_ - 1] : ""; }
    Ticks line_began() const { return began_; }

private:
    std::vector<std::string_view> lines_;
    std::size_t said_ = 0;
    bool saying_ = false;
    Ticks began_ = 0;
};

/// Spawns a coach, and subscribes it to the moments at which it has something to say.
void add_coach(World& world);

}  // namespace starsweep
