#include "starsweep/game/modes/invaders/brick.hpp"

#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/laser.hpp"

namespace starsweep {
namespace {

constexpr Size brick_size{16, 16};
constexpr float shields_top = 580;
constexpr std::array<std::string_view, 4> arch{
    ".####.",
    "######",
    "######",
    "##..##",
};

struct CollisionBrickLaser {
    Brick& brick;
    Laser& laser;
};

struct CollisionBrickBullet {
    Brick& brick;
    Bullet& bullet;
};

struct CollisionBrickEnemy {
    Brick& brick;
    Enemy& enemy;
};

}  // namespace

Brick::Brick(Vec2 position) : GameObject(type, position, brick_size) {}

void Brick::draw(Canvas& canvas) const {
    // A little larger than its box, so that no seam shows between two.
    canvas.sprite(Layer::underside,
                  {cracked_ ? "invaders-block-cracked" : "invaders-block", {17, 17}});
}

void Brick::chip(World& world) {
    if (std::exchange(cracked_, true)) {
        kill();
    }
    explode(world, *this, impact_sparks);
    world.events().emit(Noise{"block-crumble", *this});
}

void build_shields(World& world) {
    for (Brick* brick : world.all<Brick>()) {
        brick->kill();
    }

    for (const float share : {0.17F, 0.39F, 0.61F, 0.83F}) {
        const Vec2 corner{std::round(world.field().width * share) - 3 * brick_size.width,
                          shields_top};
        for (std::size_t row = 0; row < arch.size(); ++row) {
            for (std::size_t column = 0; column < arch[row].size(); ++column) {
                if (arch[row][column] == '#') {
                    world.spawn<Brick>(corner +
                                       Vec2{static_cast<float>(column), static_cast<float>(row)} *
                                           brick_size.width);
                }
            }
        }
    }
}

void add_shield_rules(World& world) {
    world.watch<Brick, Laser, CollisionBrickLaser>(intersects);
    world.watch<Brick, Bullet, CollisionBrickBullet>(intersects);
    world.watch<Brick, Enemy, CollisionBrickEnemy>(intersects);

    EventEmitter& events = world.events();
    events.on<CollisionBrickLaser>([&world](const CollisionBrickLaser& hit) {
        hit.laser.kill();
        hit.brick.chip(world);
    });
    events.on<CollisionBrickBullet>([&world](const CollisionBrickBullet& hit) {
        hit.bullet.kill();
        hit.brick.chip(world);
    });
    events.on<CollisionBrickEnemy>(
        [&world](const CollisionBrickEnemy& hit) { hit.brick.chip(world); });
}

}  // namespace starsweep
