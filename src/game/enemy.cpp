#include "starsweep/game/enemy.hpp"

#include <cmath>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/hero.hpp"

namespace starsweep {
namespace {

constexpr Ticks flash_time = milliseconds(60);
constexpr float turn_per_tick = 0.08F;

// A dotted line along the way that it is about to charge.
void draw_warning(Canvas& canvas, Vec2 warning) {
    const float progress = length(warning);
    canvas.glow(Layer::flames, {0xff5a20, {150, 150}, {}, progress});
    for (int dash = 1; dash <= 16 && progress > 0; ++dash) {
        const float along = 50 * static_cast<float>(dash);
        canvas.streak(Layer::flames, {0xff7a30,
                                      {2, 30},
                                      warning * (along / progress),
                                      degrees_from_down(warning * -1),
                                      std::min(progress * 4 - along / 500, 0.9F)});
    }
}

}  // namespace

Enemy::Enemy(const EnemyKind& kind, const Flight& flight, Slot slot, const PowerUpKind* drop)
    : GameObject(type,
                 std::visit([](auto& way) { return way.where(); }, flight) - half(kind.hitbox),
                 kind.hitbox),
      kind_(&kind),
      flight_(flight),
      slot_(slot),
      drop_(drop),
      health_(kind.health) {
    arm(kind.attacks);
}

void Enemy::update(World& world) {
    move_to(std::visit([&](auto& way) { return way.advance(world, *this); }, flight_) -
            half(size()));
    turn(world);
    flash_.tick();
    ++age_;

    for (Gun& gun : guns_) {
        gun.update(world, *this);
    }
}

void Enemy::draw(Canvas& canvas) const {
    const float scale = std::sqrt(kind_->picture.width / enemy_size.width);
    const float heading = degrees_from_down(facing_);
    for (const Vec2 engine : kind_->engines) {
        canvas.flame({turned_to(engine, facing_), {5.5F * scale, 36 * scale}, heading + 180, true});
    }
    draw_warning(canvas, warning());

    if (!kind_->sprite.empty()) {
        const Layer layer = kind_->behind ? Layer::underside : Layer::enemies;
        Sprite sprite = sprite_of(*kind_);
        sprite.degrees = heading + std::round(kind_->spin * static_cast<float>(age_) / 5) * 5;
        sprite.flash = fraction_of(flash_.remaining(), flash_time) / std::max(scale * scale, 1.0F);
        canvas.sprite(layer, sprite);
        canvas.glow(layer, {0xff5a20, Size{46, 46} * scale * scale, turned_to(kind_->core, facing_),
                            0.35F + 0.35F * canvas.pulse(0.8F)});
    }

    for (const Gun& gun : guns_) {
        gun.draw(canvas, facing_);
    }
}

bool Enemy::hurt(int damage) {
    flash_.start(flash_time);
    health_ = std::max(health_ - damage, 0);
    return health_ == 0;
}

void Enemy::arm(std::span<const Attack> attacks) {
    guns_ = std::vector<Gun>(attacks.begin(), attacks.end());
}

bool Enemy::on_screen(const World& world) const {
    return intersects(Rect::at(centre(), {}), Rect::at({}, world.field()));
}

ObjectId Enemy::owner() const {
    const auto* mount = std::get_if<Mounted>(&flight_);
    return mount != nullptr ? mount->owner : 0;
}

Vec2 Enemy::warning() const {
    const auto* following = std::get_if<Following>(&flight_);
    return following != nullptr ? following->warning() : Vec2{};
}

void Enemy::turn(const World& world) {
    if (kind_->facing == Facing::down) {
        return;
    }

    Vec2 wanted = warning() != Vec2{} ? warning() : position() - previous_position();
    if (const Hero* hero = world.first<Hero>(); hero != nullptr && kind_->facing == Facing::hero) {
        wanted = hero->centre() - centre();
    }
    if (wanted != Vec2{}) {
        facing_ = direction({}, between(facing_, direction({}, wanted), turn_per_tick));
    }
}

Sprite sprite_of(const EnemyKind& kind) {
    return {.name = kind.sprite,
            .size = kind.picture,
            .image = kind.image ? *kind.image : std::string_view()};
}

}  // namespace starsweep
