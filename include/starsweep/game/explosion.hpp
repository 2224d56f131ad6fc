// What is left for a moment where something was destroyed. It collides with nothing.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/game_object.hpp"

namespace starsweep {

class Explosion : public GameObject {
public:
    static constexpr TypeOf<Explosion> type{"Explosion"};

    Explosion(Vec2 centre, const Blast& blast, Ticks now);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

    const Blast& blast() const { return blast_; }
    Ticks began() const { return began_; }

private:
    Blast blast_;
    Ticks began_;
};

}  // namespace starsweep
