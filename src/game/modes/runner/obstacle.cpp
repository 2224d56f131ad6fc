#include "starsweep/game/modes/runner/obstacle.hpp"

#include "starsweep/game/modes/runner/terrain.hpp"
#include "starsweep/game/player/players.hpp"

namespace starsweep {

Obstacle::Obstacle(const ObstacleKind& kind, float x, bool recurs)
    : GameObject(type, {x, ground_level - kind.lift - kind.hitbox.height}, kind.hitbox),
      kind_(&kind),
      recurs_(recurs) {}

void Obstacle::update(World& world) {
    move_by({-world.first<Terrain>()->speed(), 0});
    if (bounds().right > 0) {
        return;
    }

    world.events().emit(ObstaclePassed{*this});
    if (recurs_) {
        appear_at({world.field().width, position().y});
    } else {
        kill();
    }
}

void Obstacle::draw(Canvas& canvas) const {
    const bool flying = kind_->lift > 0;
    canvas.glow(Layer::flames, {flying ? 0xff2f50U : 0xff7a20U,
                                {kind_->picture.width + 44, kind_->picture.height + 44},
                                {},
                                0.3F + 0.1F * canvas.pulse(1.5F)});
    canvas.sprite(Layer::enemies, {kind_->sprite, kind_->picture});
}

}  // namespace starsweep
