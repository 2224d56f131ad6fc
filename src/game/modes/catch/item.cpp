#include "starsweep/game/modes/catch/item.hpp"

#include <cmath>

namespace starsweep {

Item::Item(const ItemKind& kind, Vec2 position, float speed, bool recurs)
    : GameObject(type, position, kind.size), kind_(&kind), speed_(speed), recurs_(recurs) {}

void Item::update(World& world) {
    move_by({0, speed_});
    if (bounds().top < world.field().height) {
        return;
    }

    if (!caught_) {
        world.events().emit(ItemFell{*this});
    }
    if (recurs_) {
        start_again(world);
    } else {
        kill();
    }
}

bool Item::take() {
    if (caught_) {
        return false;
    }
    caught_ = true;
    return true;
}

void Item::start_again(World& world) {
    const float x = world.random().real(0, world.field().width - size().width);
    appear_at({x, 0});
    caught_ = false;
}

void Item::draw(Canvas& canvas) const {
    if (caught_) {
        return;
    }

    const Colour colour = kind_->points == 0 ? 0xff2f60 : kind_->precious ? 0x20d070 : 0xffc53d;
    canvas.streak(Layer::flames, {colour, {7, 44}, {0, -6}, 180, 0.45F});
    canvas.glow(Layer::flames,
                {colour, {72, 72}, {}, 0.3F + 0.25F * canvas.pulse(kind_->points == 1 ? 1 : 2.5F)});
    canvas.sprite(Layer::pickups,
                  {kind_->sprite, size(), {}, std::round(4 * canvas.pulse(0.5F) - 2) * 3});
}

Role Item::role() const {
    return caught_ ? Role::scenery : kind_->points > 0 ? Role::prize : Role::threat;
}

}  // namespace starsweep
