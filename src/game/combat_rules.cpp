#include "starsweep/game/combat_rules.hpp"

#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {
namespace {

constexpr Blast hero_hurt{.diameter = 190, .shard = "shard-player"};
constexpr Blast hero_destroyed{.diameter = 280, .shard = "shard-player"};
constexpr Blast shield_sparks{.diameter = 120, .colour = 0x35e0ff};

}  // namespace

void add_pickup_rule(World& world) {
    world.watch<Hero, PowerUp, CollisionHeroPowerUp>(intersects);

    world.events().on<CollisionHeroPowerUp>([&world](const CollisionHeroPowerUp& pickup) {
        if (!flying(world, pickup.hero)) {
            return;
        }

        const PowerUpKind& kind = pickup.power_up.kind();
        pickup.power_up.kill();
        kind.give_to(world, pickup.hero);
        if (kind.duration > 0) {
            pickup.hero.powers().add(kind);
        }

        explode(world, pickup.power_up, power_up_sparkle);
        world.events().emit(PowerUpCollected{pickup.power_up});
    });
}

bool shield_absorbs(World& world, const Hero& hero) {
    const bool shielded = hero.powers().perks().shielded;
    if (shielded) {
        explode(world, hero, shield_sparks);
        world.events().emit(ShieldStruck{hero});
    }
    return shielded;
}

void take_life(World& world, Hero& hero, Ticks safe_time) {
    world.lose_life(hero.player());
    hero.make_safe(safe_time);
    explode(world, hero, flying(world, hero) ? hero_hurt : hero_destroyed);
    world.events().emit(HeroHurt{hero});
}

void end_if_out_of_lives(World& world) {
    if (world.lives() == 0) {
        for (Hero* hero : world.all<Hero>()) {
            hero->kill();
        }
        world.finish(Outcome::lost, "NO SHIPS LEFT");
    }
}

}  // namespace starsweep
