// The moon going by in Runner: its speed, its scenery and, in the default game, its obstacles.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Terrain : public GameObject {
public:
    static constexpr TypeOf<Terrain> type{"Terrain", 46};

    /// Rough terrain speeds up, and brings obstacles of its own.
    explicit Terrain(bool rough);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(rough_, speed_, travelled_, next_at_); }

    float speed() const { return speed_; }

private:
    void add_obstacles(World& world);

    bool rough_;
    float speed_;
    double travelled_ = 0;
    double next_at_;  // how far it will have travelled when the next obstacles enter
};

}  // namespace starsweep
