// The lance's bomb: a flash that wipes out every bullet, and a broad beam that follows the ship.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Hero;

class Sunbeam : public GameObject {
public:
    static constexpr TypeOf<Sunbeam> type{"Sunbeam"};

    explicit Sunbeam(const Hero& hero);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    float half_width() const;

    std::size_t player_;
    Ticks age_ = 0;
};

}  // namespace starsweep
