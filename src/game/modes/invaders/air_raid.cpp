#include "starsweep/game/modes/invaders/air_raid.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/attacks/gun.hpp"
#include "starsweep/game/enemy/flights/hunting.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/invaders/march.hpp"

namespace starsweep {
namespace {

constexpr float saucer_height = 40;
constexpr float saucer_speed = per_second(170);
constexpr Ticks warble_time = milliseconds(500);

const EnemyKind& saucer() {
    static const EnemyKind kind{.name = "saucer",
                                .sprite = "alien-saucer",
                                .shard = "shard-crimson",
                                .sound = "saucer-hit",
                                .picture = {84, 36},
                                .core = {0, 6},
                                .hitbox = {84, 36},
                                .points = 300};
    return kind;
}

}  // namespace

AirRaid::AirRaid() : GameObject(type, {}, {}) {
    next_bomb_.start(seconds(3));
    next_saucer_.start(seconds(14));
}

void AirRaid::update(World& world) {
    next_bomb_.tick();
    next_saucer_.tick();
    if (next_bomb_.ready()) {
        drop_bomb(world);
    }
    if (next_saucer_.ready()) {
        send_saucer(world);
    }

    if (const Enemy* overhead = world.find<Enemy>(saucer_);
        overhead != nullptr && world.tick() % warble_time == 0) {
        world.events().emit(Noise{"saucer", *overhead});
    }
}

// From the foot of a column: as often as not, the one above the cannon.
void AirRaid::drop_bomb(World& world) {
    const int wave = world.stage().number;
    const Ticks usual = std::max(milliseconds(1300) - milliseconds(130) * wave, milliseconds(300));
    next_bomb_.start(world.random().whole(usual / 2, usual * 3 / 2));

    const bool aimed = world.random().whole(0, 1) == 0;
    const float x =
        aimed ? world.first<Hero>()->centre().x : world.random().real(0, world.field().width);
    const std::vector<Enemy*> aliens = aliens_in(world);
    const auto bomber = std::ranges::min_element(aliens, {}, [x](const Enemy* alien) {
        return std::pair(std::abs(alien->centre().x - x), -alien->slot().row);
    });

    if (bomber != aliens.end() && fair_to_fire(world, (*bomber)->centre())) {
        const float speed = per_second(std::min(220 + 22 * static_cast<float>(wave), 480.0F));
        world.events().emit(BulletFired{world.spawn<Bullet>(
            (*bomber)->centre() + Vec2{0, 18}, downward * speed, BulletShape::needle)});
    }
}

void AirRaid::send_saucer(World& world) {
    next_saucer_.start(world.random().whole(seconds(17), seconds(26)));

    const bool from_left = world.random().whole(0, 1) == 0;
    const Vec2 start{from_left ? -42 : world.field().width + 42, saucer_height};
    saucer_ =
        world
            .spawn<Enemy>(saucer(), Drifting{start, {from_left ? saucer_speed : -saucer_speed, 0}},
                          no_slot)
            .id();
}

}  // namespace starsweep
