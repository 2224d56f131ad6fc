#include "starsweep/game/enemy/tether.hpp"

#include <algorithm>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"

namespace starsweep {
namespace {

constexpr int links = 16;
constexpr float thickness = 8;
constexpr float bead_pitch = 7;

}  // namespace

Link::Link(const Enemy& from, const Enemy& to, int index)
    : GameObject(type, between(from.centre(), to.centre(), fraction_of(index, links)), {}),
      from_(from.id()),
      to_(to.id()),
      index_(index) {
    stretch(from.centre(), to.centre());
}

void Link::update(World& world) {
    const Enemy* from = world.find<Enemy>(from_);
    const Enemy* to = world.find<Enemy>(to_);
    if (from == nullptr || to == nullptr) {
        return fizzle(world, *this);
    }
    stretch(from->centre(), to->centre());
}

void Link::stretch(Vec2 from, Vec2 to) {
    span_ = (to - from) * (1.0F / links);
    resize({std::max(std::abs(span_.x), thickness), std::max(std::abs(span_.y), thickness)});
    move_to(between(from, to, fraction_of(2 * index_ + 1, 2 * links)) - half(size()));
}

void Link::draw(Canvas& canvas) const {
    const Vec2 sideways = turned_by(direction({}, span_), 90);
    const float kink = 12 * canvas.pulse(7) - 6;
    const int beads = static_cast<int>(length(span_) / bead_pitch) + 1;

    // Each link bows to one side, but meets its neighbours on the line.
    canvas.glow(Layer::bullet_glows, {0xa01a70, {76, 76}});
    for (int bead = 0; bead < beads; ++bead) {
        const float along = fraction_of(bead, beads) - 0.5F;
        const Vec2 place = span_ * along + sideways * (kink * (1 - 2 * std::abs(along)));
        canvas.glow(Layer::bullet_glows, {0xff2fb4, {34, 34}, place});
        canvas.glow(Layer::bullet_glows, {0xffffff, {20, 20}, place});
    }
}

void tether(World& world, const Enemy& from, const Enemy& to) {
    for (int index = 0; index < links; ++index) {
        world.spawn<Link>(from, to, index);
    }
}

}  // namespace starsweep
