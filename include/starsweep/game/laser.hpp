// The hero's shot. It flies straight up, and is gone at the top of the field.
#pragma once

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

constexpr Size laser_size{9, 33};
constexpr float laser_speed = per_second(150);

class Laser : public GameObject {
public:
    static constexpr TypeOf<Laser> type{"Laser"};

    explicit Laser(Vec2 position, float speed = laser_speed);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    float speed_;
};

}  // namespace starsweep
