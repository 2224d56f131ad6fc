#include "starsweep/game/explosion.hpp"

#include "starsweep/engine/world.hpp"

namespace starsweep {

Explosion::Explosion(Vec2 centre, const Blast& blast, Ticks now)
    : GameObject(type, centre, {}), blast_(blast), began_(now) {}

void Explosion::update(World& world) {
    if (world.tick() - began_ >= blast_duration) {
        kill();
    }
}

void Explosion::draw(Canvas& canvas) const {
    canvas.blast(blast_, began_);
}

}  // namespace starsweep
