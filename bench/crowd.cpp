#include "crowd.hpp"

#include <cmath>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr float room_per_object = 200;

Vec2 anywhere(World& world) {
    return {world.random().real(0, world.field().width),
            world.random().real(0, world.field().height)};
}

void add_enemy(World& world) {
    world.spawn<Enemy>(kind_named("raider", enemy_kinds()),
                       Sinking{.sway = 100, .home = anywhere(world)});
}

// Comes back at the bottom when it leaves the top, so that the crowd never thins.
class LoopingLaser : public Laser {
public:
    using Laser::Laser;

    void update(World& world) override {
        Laser::update(world);
        if (dead()) {
            world.spawn<LoopingLaser>(Vec2{position().x, world.field().height});
        }
    }
};

void set_up(World& world, const GameOptions& /*options*/) {
    const float across = world.field().width / room_per_object;
    for (long pair = 0; pair < std::lround(across * across / 2); ++pair) {
        add_enemy(world);
        world.spawn<LoopingLaser>(anywhere(world));
    }

    world.watch<Enemy, Laser, CollisionEnemyLaser>(intersects);
    world.events().on<CollisionEnemyLaser>([&world](const CollisionEnemyLaser& hit) {
        hit.enemy.kill();
        hit.laser.kill();
        add_enemy(world);
        world.spawn<LoopingLaser>(anywhere(world));
    });
}

}  // namespace

GameOptions crowd_options(Mode& mode, int objects, std::uint64_t seed) {
    const float side = room_per_object * std::sqrt(static_cast<float>(objects));
    mode = kind_named("classic", all_modes());
    mode.field = {side, side};
    mode.set_up = set_up;
    return {.mode = &mode, .seed = seed};
}

}  // namespace starsweep
