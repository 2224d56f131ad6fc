// A rope of lightning between two enemies. A slanting line is no box, so it is a chain of them.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Enemy;

class Link : public GameObject {
public:
    static constexpr TypeOf<Link> type{"Link", 12};

    /// The link at place `index` along the way from one end to the other.
    Link(const Enemy& from, const Enemy& to, int index);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(from_, to_, index_); }
    Role role() const override { return Role::threat; }

private:
    void stretch(Vec2 from, Vec2 to);

    ObjectId from_;
    ObjectId to_;
    int index_;
    Vec2 span_;  // for the picture only
};

/// Joins two enemies for as long as both live.
void tether(World& world, const Enemy& from, const Enemy& to);

}  // namespace starsweep
