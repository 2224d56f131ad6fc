// The lance's bomb: a flash that wipes out every bullet, and a broad beam that follows the ship.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/player/bombs/bomb_kind.hpp"

namespace starsweep {

class Hero;

class Sunbeam : public GameObject {
public:
    static constexpr TypeOf<Sunbeam> type{"Sunbeam", 25};

    Sunbeam(const Hero& hero, const BombKind& kind);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_, player_, age_); }

private:
    float half_width() const;

    const BombKind* kind_;
    std::size_t player_;
    Ticks age_ = 0;
};

}  // namespace starsweep
