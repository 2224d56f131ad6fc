#include "starsweep/game/modes/classic/power_up_spawner.hpp"

#include "starsweep/engine/world.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {
namespace {

constexpr Ticks shortest_wait = seconds(6);
constexpr Ticks longest_wait = seconds(12);

// Power-ups appear within this part of the field: below the formation, and within reach.
constexpr Rect drop_zone{0.1F, 0.45F, 0.9F, 0.65F};

}  // namespace

PowerUpSpawner::PowerUpSpawner(Random& random) : GameObject(type, {}, {}) {
    wait(random);
}

void PowerUpSpawner::update(World& world) {
    next_drop_.tick();
    if (!next_drop_.ready()) {
        return;
    }

    Random& random = world.random();
    const auto kinds = classic_power_ups();
    const auto choice = static_cast<std::size_t>(random.whole(0, std::ssize(kinds) - 1));
    const float x = random.real(drop_zone.left, drop_zone.right) * world.field().width;
    const float y = random.real(drop_zone.top, drop_zone.bottom) * world.field().height;

    world.events().emit(PowerUpAppeared{world.spawn<PowerUp>(*kinds[choice], Vec2{x, y})});
    world.spawn<Explosion>(Vec2{x, y}, power_up_sparkle, world.tick());
    wait(random);
}

void PowerUpSpawner::wait(Random& random) {
    next_drop_.start(random.whole(shortest_wait, longest_wait));
}

}  // namespace starsweep
