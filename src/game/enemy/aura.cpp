#include "starsweep/game/enemy/aura.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/enemy.hpp"

namespace starsweep {
namespace {

using Effect = Influence::Effect;

constexpr Colour shield_colour = 0x9a80ff;
constexpr Colour repair_colour = 0xffa030;
constexpr Ticks infall_time = milliseconds(1600);

Size box_for(const Influence& influence) {
    return Size{2, 2} * influence.radius;
}

// Motes fall in along a spiral, or are blown out along one.
void draw_gravity(Canvas& canvas, const Influence& pull, Ticks age) {
    constexpr int motes = 30;
    for (int mote = 0; mote < motes; ++mote) {
        const float phase =
            fraction_of((age + mote * 7 * infall_time / motes) % infall_time, infall_time);
        const float out = pull.strength > 0 ? 1 - phase * phase : phase;
        const Vec2 way = turned_by(downward, 360 * fraction_of(mote, motes) + 50 * phase);
        canvas.streak(Layer::ground, {pull.strength > 0 ? 0xffb070U : 0xfff0d0U,
                                      {1.6F, 34},
                                      way * (pull.radius * out),
                                      degrees_from_down(way * pull.strength),
                                      3 * phase * (1 - phase)});
    }
}

}  // namespace

Aura::Aura(const Enemy& source)
    : GameObject(type, source.centre() - half(box_for(source.kind().influence)),
                 box_for(source.kind().influence)),
      source_(source.id()),
      influence_(&source.kind().influence) {}

void Aura::update(World& world) {
    threads_.clear();
    ++age_;
    if (const Enemy* source = world.find<Enemy>(source_)) {
        move_to(source->centre() - half(size()));
    } else {
        kill();
    }
}

void Aura::draw(Canvas& canvas) const {
    if (influence_->effect == Effect::cover) {
        return;
    }

    const Colour colour = influence_->effect == Effect::shield ? shield_colour : repair_colour;
    const auto dashes = static_cast<int>(influence_->radius / 3);
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 way =
            turned_by(downward, 360 * fraction_of(dash, dashes) + static_cast<float>(age_) / 12);
        canvas.glow(Layer::ground, {colour, {13, 13}, way * influence_->radius});
    }

    if (influence_->effect == Effect::gravity) {
        draw_gravity(canvas, *influence_, age_);
    }
    for (const Vec2 thread : threads_) {
        const float reach = length(thread);
        for (auto along = age_ / 2 % 14; static_cast<float>(along) < reach; along += 14) {
            canvas.glow(Layer::ground,
                        {colour, {18, 18}, thread * (static_cast<float>(along) / reach)});
        }
    }
}

float Aura::depth_of(const GameObject& object) const {
    return std::max(1 - length(object.centre() - centre()) / influence_->radius, 0.0F);
}

}  // namespace starsweep
