#include "starsweep/game/player/players.hpp"

#include <utility>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"

namespace starsweep {

const Hero* hero_of(const World& world, std::size_t player) {
    if (player >= world.players()) {
        return nullptr;
    }

    // Heroes are among the oldest objects, so this ends long before it reaches a crowd.
    for (const auto& object : world.objects()) {
        if (&object->object_type() == &Hero::type && !object->dead() &&
            static_cast<const Hero&>(*object).player() == player) {
            return static_cast<const Hero*>(object.get());
        }
    }
    return nullptr;
}

Hero* hero_of(World& world, std::size_t player) {
    return const_cast<Hero*>(hero_of(std::as_const(world), player));
}

bool flying(const World& world, const Hero& hero) {
    return world.lives_of(hero.player()) > 0;
}

const Hero* nearest_hero(const World& world, Vec2 point) {
    const Hero* nearest = nullptr;
    for (std::size_t player = 0; player < max_players; ++player) {
        const Hero* hero = world.lives_of(player) > 0 ? hero_of(world, player) : nullptr;
        if (hero != nullptr && (nearest == nullptr || length(hero->centre() - point) <
                                                          length(nearest->centre() - point))) {
            nearest = hero;
        }
    }
    return nearest;
}

Vec2 toward_hero(const World& world, Vec2 from) {
    const Hero* hero = nearest_hero(world, from);
    return hero != nullptr ? direction(from, hero->centre()) : downward;
}

}  // namespace starsweep
