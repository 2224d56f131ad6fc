// The reach of an enemy's influence: a box that follows it, and collides with what it affects.
#pragma once

#include <vector>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

class Enemy;

class Aura : public GameObject {
public:
    static constexpr TypeOf<Aura> type{"Aura", 10};

    explicit Aura(const Enemy& source);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override { sum.add(source_, influence_); }

    /// How deep inside its circle an object is: 0 on the rim or beyond, 1 at the centre.
    float depth_of(const GameObject& object) const;

    const Influence& influence() const { return *influence_; }
    ObjectId source() const { return source_; }

    /// Shows a thread of light to something that it is helping, until the next tick.
    void reach_out(const GameObject& helped) { threads_.push_back(helped.centre() - centre()); }

private:
    ObjectId source_;
    const Influence* influence_;
    std::vector<Vec2> threads_;  // for the picture only
    Ticks age_ = 0;              // for the picture only
};

/// What auras do to bullets, lasers and enemies. Add it before the rules that do damage.
void add_aura_rules(World& world);

}  // namespace starsweep
