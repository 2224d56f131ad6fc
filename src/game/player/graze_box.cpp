#include "starsweep/game/player/graze_box.hpp"

#include "starsweep/game/hero.hpp"

namespace starsweep {

GrazeBox::GrazeBox(const Hero& hero, float width)
    : GameObject(type, hero.centre() - half({width, width}), {width, width}), hero_(hero.id()) {}

void GrazeBox::update(World& world) {
    if (const Hero* hero = world.find<Hero>(hero_)) {
        move_to(hero->centre() - half(size()));
    } else {
        kill();
    }
}

}  // namespace starsweep
