#include "starsweep/game/halo.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr Size halo_size{52, 52};

}  // namespace

Halo::Halo(const Hero& hero)
    : GameObject(type, hero.centre() - half(halo_size), halo_size), hero_(hero.id()) {}

void Halo::update(World& world) {
    Hero* hero = world.find<Hero>(hero_);
    if (hero == nullptr) {
        kill();
        return;
    }
    move_to(hero->centre() - half(size()));

    if (grace_.remaining() == 1) {
        world.events().emit(HeroDoomed{*hero});
    }
    grace_.tick();
}

void Halo::draw(Canvas& canvas) const {
    canvas.glow(Layer::hero, {0xff3020, {190, 190}, {}, grace_.ready() ? 0.0F : 1.0F});
}

bool Halo::doom() {
    if (!grace_.ready()) {
        return false;
    }
    grace_.start(grace_time + 1);
    return true;
}

Halo& Halo::of(World& world, const Hero& hero) {
    return *world.find<Halo>(hero.id() + 1);
}

}  // namespace starsweep
