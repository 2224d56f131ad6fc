#include "starsweep/game/player/bombs/nova.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/player/bombs/area_damage.hpp"

namespace starsweep {

void Nova::update(World& world) {
    ++age_;
    const auto reached = [this](const GameObject& object) {
        return length(object.centre() - centre()) < radius();
    };

    deal_area_damage(world, reached, age_ % kind_->interval == 0 ? kind_->damage : 0);

    if (age_ == kind_->lasts) {
        kill();
    }
}

void Nova::draw(Canvas& canvas) const {
    const float fading = std::min(3 * (1 - fraction_of(age_, kind_->lasts)), 1.0F);
    canvas.glow(Layer::lasers, {0x35e0ff, {420, 420}, {}, std::max(1 - radius() / 420, 0.0F)});

    // Two rings of tongues of flame, pointing back at the centre.
    for (int step = 0; step < 72; ++step) {
        const float degrees = static_cast<float>(step) * 5;
        const Vec2 out = turned_by({0, -1}, degrees);
        const float reach = radius() * (step % 2 == 0 ? 1 : 0.93F);
        const float crowding = std::min(radius() * radius() / (380 * 380), 1.0F);

        canvas.glow(Layer::lasers, {0x1470ff, {170, 170}, out * reach, 0.55F * fading * crowding});
        canvas.streak(Layer::lasers, {0x9fefff, {7, 130}, out * reach, degrees, fading * crowding});
    }
}

float Nova::radius() const {
    return kind_->speed * static_cast<float>(age_);
}

}  // namespace starsweep
