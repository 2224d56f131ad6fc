#include "starsweep/game/player/rescue.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep {
namespace {

constexpr int ring_lamps = 30;

}  // namespace

Rescue::Rescue(const Hero& stranded, float range, Ticks needed)
    : GameObject(type, stranded.centre(), {}),
      hero_(stranded.id()),
      ship_(&stranded.ship()),
      range_(range),
      needed_(needed) {}

void Rescue::update(World& world) {
    const Hero& stranded = *world.find<Hero>(hero_);
    const Hero* rescuer = nearest_hero(world, centre());
    move_to(stranded.centre());

    const bool near = rescuer != nullptr && length(rescuer->centre() - centre()) < range_;
    done_ = near ? done_ + 1 : std::max<Ticks>(done_ - 1, 0);

    // A ship that the score has earned is as good as a rescue.
    if (done_ >= needed_ || flying(world, stranded)) {
        complete(world);
    }
}

void Rescue::complete(World& world) {
    Hero& hero = *world.find<Hero>(hero_);
    if (!flying(world, hero)) {
        world.gain_life(hero.player());
    }
    hero.board(*ship_);
    hero.make_safe(content_of(world).rules.safety_after_death);

    kill();
    explode(world, hero, {.diameter = 190, .colour = 0x4df08a});
    world.events().emit(HeroRescued{hero});
}

void Rescue::draw(Canvas& canvas) const {
    for (int lamp = 0; lamp < ring_lamps; ++lamp) {
        const float share = fraction_of(lamp, ring_lamps);
        const bool lit = share < fraction_of(done_, needed_);
        const Vec2 place = turned_by({0, -range_}, 360 * share);
        canvas.glow(Layer::pickups, {0x4df08a, lit ? Size{34, 34} : Size{14, 14}, place,
                                     lit ? 1 : 0.6F + 0.4F * canvas.pulse(1)});
    }
    canvas.label(Layer::pickups, {"RESCUE", {0, -44}, 17, 0x4df08a});
}

void eject(World& world, Hero& hero) {
    const int rescues = ++world.first<ScoreChain>()->rescues;
    const Content& content = content_of(world);
    world.spawn<Rescue>(hero, content.rules.rescue_range, content.rules.rescue_time * rescues);
    hero.board(content.pod);
    world.events().emit(HeroStranded{hero});
}

}  // namespace starsweep
