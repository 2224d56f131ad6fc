// What is left for a moment where something was destroyed. It collides with nothing.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

constexpr Blast impact_sparks{.diameter = 56, .colour = 0x7fe8ff};
constexpr Blast deflection_sparks{.diameter = 56, .colour = 0x9a80ff};
constexpr Blast graze_sparks{.diameter = 56, .colour = 0xffffff};

class Explosion : public GameObject {
public:
    static constexpr TypeOf<Explosion> type{"Explosion", decoration};

    Explosion(Vec2 centre, const Blast& blast, Ticks now);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    const Blast& blast() const { return blast_; }
    Ticks began() const { return began_; }

private:
    Blast blast_;
    Ticks began_;
};

/// Spawns an explosion where an object is.
void explode(World& world, const GameObject& object, const Blast& blast);

/// Puts a bullet out, with a glint.
void fizzle(World& world, GameObject& bullet);

/// The same for all of them, and for every beam.
void fizzle_all_bullets(World& world);

}  // namespace starsweep
