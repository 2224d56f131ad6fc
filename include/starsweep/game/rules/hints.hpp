// An unseen object that teaches each mechanic with one line, the first time that it matters.
#pragma once

#include <string_view>
#include <vector>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

struct GameOptions;

constexpr Ticks advice_time = milliseconds(3600);

class Hints : public GameObject {
public:
    static constexpr TypeOf<Hints> type{"Hints", decoration};

    /// Its lines are shown this share of the way down the field.
    explicit Hints(float height = 0.972F) : GameObject(type, {}, {}), height_(height) {}

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}

    /// Says a line soon, unless it has been said. One that has to wait too long is dropped, and
    /// taught the next time that it matters. An urgent line does not wait. The text must outlive
    /// the world;
    /// "{move}", "{fire}", "{focus}" and "{bomb}" in it stand for the player's own buttons, and
    /// "{move2}" and so on for the second player's.
    void teach(std::string_view line, Ticks now, bool urgent = false);

    /// The line now being said, or none.
    std::string_view line() const { return current_.line; }
    Ticks line_began() const { return current_.since; }
    float height() const { return height_; }

private:
    struct Advice {
        std::string_view line{};
        Ticks since = 0;
        bool urgent = false;
    };

    float height_;
    std::vector<Advice> waiting_;
    std::vector<std::string_view> said_;
    Advice current_;
};

/// Spawns a hints, and subscribes it to the moments at which it has something to say.
void add_hints(World& world, const GameOptions& options);

}  // namespace starsweep
