// The hero's shot. It flies in a straight line, and is gone at the edge of the field.
#pragma once

#include <string_view>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

struct LaserKind {
    std::string_view sprite;
    Size size;
    int damage = 1;
    float brightness = 1;  ///< a dim shot does not glow, so even a stream of them stays dim
};

inline constexpr LaserKind classic_laser{"classic-laser", {9, 33}};
constexpr float laser_speed = per_second(150);

class Laser : public GameObject {
public:
    static constexpr TypeOf<Laser> type{"Laser"};

    explicit Laser(Vec2 position, Vec2 velocity = {0, -laser_speed},
                   const LaserKind& kind = classic_laser);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    int damage() const { return kind_->damage; }

private:
    const LaserKind* kind_;
    Vec2 velocity_;
};

}  // namespace starsweep
