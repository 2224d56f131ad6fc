// The unseen margin around a ship. A bullet that touches it is a near miss.
#pragma once

#include "starsweep/engine/game_object.hpp"

namespace starsweep {

class Hero;

class GrazeBox : public GameObject {
public:
    static constexpr TypeOf<GrazeBox> type{"GrazeBox", 20};

    GrazeBox(const Hero& hero, float width);

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override { sum.add(hero_); }

    ObjectId hero() const { return hero_; }

private:
    ObjectId hero_;
};

}  // namespace starsweep
