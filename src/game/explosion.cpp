#include "starsweep/game/explosion.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy/attacks/beam.hpp"

namespace starsweep {

Explosion::Explosion(Vec2 centre, const Blast& blast, Ticks now)
    : GameObject(type, centre, {}), blast_(blast), began_(now) {}

void Explosion::update(World& world) {
    if (world.tick() - began_ >= blast_.duration()) {
        kill();
    }
}

void Explosion::draw(Canvas& canvas) const {
    canvas.blast(blast_, began_);
}

void explode(World& world, const GameObject& object, const Blast& blast) {
    world.spawn<Explosion>(object.centre(), blast, world.tick());
}

void fizzle(World& world, GameObject& bullet) {
    bullet.kill();
    explode(world, bullet, {.diameter = 40, .colour = 0xffc53d});
}

void fizzle_all_bullets(World& world) {
    for (Bullet* bullet : world.all<Bullet>()) {
        fizzle(world, *bullet);
    }
    for (Beam* beam : world.all<Beam>()) {
        beam->kill();
    }
}

}  // namespace starsweep
