// The hero's shot. It flies in a straight line, and is gone at the edge of the field.
#pragma once

#include <string_view>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/direction.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {

struct LaserKind {
    PerPlayer<std::string_view> sprites;
    Size size;
    int damage = 1;
    float brightness = 1;  ///< a dim shot does not glow, so even a stream of them stays dim

    void add_to(Checksum& sum) const { sum.add(size, damage); }
};

inline constexpr LaserKind classic_laser{{"classic-laser"}, {9, 33}};
constexpr float laser_speed = per_second(150);

class Laser : public GameObject {
public:
    static constexpr TypeOf<Laser> type{"Laser", 3};

    explicit Laser(Vec2 position, Vec2 velocity = {0, -laser_speed},
                   const LaserKind& kind = classic_laser, std::size_t player = 0);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(kind_, velocity_, player_); }

    /// It has met a target; does that count as a hit? An ordinary shot is spent by its first.
    virtual bool strike(ObjectId target);

    /// Changes its direction, but not its speed.
    void bend(Vec2 pull) { velocity_ = bent(velocity_, pull); }

    int damage() const { return kind_->damage; }
    std::size_t player() const { return player_; }

private:
    const LaserKind* kind_;
    Vec2 velocity_;
    std::size_t player_;
};

}  // namespace starsweep
