#include "starsweep/game/player/hero_defences.hpp"

#include <algorithm>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {

HeroDefences::HeroDefences(const Hero& hero, const Rules& rules, bool tagged)
    : GameObject(type, hero.centre(), {}),
      rules_(&rules),
      hero_(hero.id()),
      player_(hero.player()),
      tagged_(tagged) {}

void HeroDefences::update(World& world) {
    Hero* hero = world.find<Hero>(hero_);
    if (hero == nullptr) {
        return kill();
    }

    move_to(hero->centre());
    if (grace_.remaining() == 1) {
        world.events().emit(HeroDoomed{*hero});
    }
    grace_.tick();
    bomb_.tick();
    barrier_.tick();
    barrier_recharge_ = flying(world, *hero) ? hero->powers().perks().barrier_recharge : 0;
}

void HeroDefences::draw(Canvas& canvas) const {
    canvas.glow(Layer::hero, {0xff3020, {190, 190}, {}, grace_.ready() ? 0.0F : 1.0F});
    if (barrier_up()) {
        canvas.sprite(Layer::hero,
                      {.name = "shield", .size = {92, 92}, .opacity = 0.4F, .luminous = true});
    }
    if (tagged_) {
        canvas.label(Layer::hero, {player_tags[player_],
                                   {player_ == 0 ? -44.0F : 44.0F, 42},
                                   19,
                                   player_colours[player_]});
    }
}

bool HeroDefences::doom() {
    if (!grace_.ready()) {
        return false;
    }
    grace_.start(rules_->grace_time + 1);
    return true;
}

bool HeroDefences::start_bomb() {
    if (!bomb_.ready()) {
        return false;
    }
    bomb_.start(rules_->between_bombs);
    reprieve();
    return true;
}

bool HeroDefences::spend_barrier() {
    if (!barrier_up()) {
        return false;
    }
    barrier_.start(barrier_recharge_);
    return true;
}

HeroDefences& HeroDefences::of(World& world, const Hero& hero) {
    // These are among the oldest objects, so this ends long before it reaches a crowd.
    const auto are_its_own = [&hero](const auto& object) {
        return &object->object_type() == &type &&
               static_cast<HeroDefences&>(*object).hero() == hero.id();
    };
    return static_cast<HeroDefences&>(**std::ranges::find_if(world.objects(), are_its_own));
}

}  // namespace starsweep
