#include "starsweep/game/enemy/attacks/beam.hpp"

#include <cmath>

#include "starsweep/game/attack.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {
namespace {

constexpr Ticks swelling_time = milliseconds(90);

// The picture is this much wider than the box on each side, so what seems to miss does miss.
constexpr float fringe = 4;

}  // namespace

Beam::Beam(const Enemy& owner, Vec2 muzzle, const Attack& attack)
    : GameObject(type, muzzle - Vec2{attack.width / 2, 0}, {attack.width, campaign_field.height}),
      owner_(owner.id()),
      offset_(position() - owner.centre()),
      lasts_(attack.lasts) {}

void Beam::update(World& world) {
    const Enemy* owner = world.find<Enemy>(owner_);
    if (owner == nullptr || !owner->on_screen(world) || ++age_ > beam_warning + lasts_) {
        return kill();
    }

    move_to(owner->centre() + offset_);
    if (age_ == beam_warning) {
        world.events().emit(Noise{"beam-fire", *this});
    }
}

void Beam::draw(Canvas& canvas) const {
    const float reach = size().height / 2;
    const float edge = size().width / 2;
    const Vec2 muzzle{0, -reach};
    const auto band = [&](Layer layer, float left, float right, Colour colour, float opacity) {
        canvas.fill(layer, {{left, -reach, right, reach}, colour, opacity});
    };

    if (warning_left() > 0) {
        const float progress = fraction_of(age_, beam_warning);
        band(Layer::flames, -edge, edge, 0xff2fb4, 0.08F + 0.16F * progress);
        band(Layer::flames, -edge * progress, edge * progress, 0xff2fb4, 0.14F);
        band(Layer::bullet_glows, -edge - 2, -edge, 0xff8fd4, 0.85F);
        band(Layer::bullet_glows, edge, edge + 2, 0xff8fd4, 0.85F);
        return canvas.glow(Layer::bullet_glows, {0xff2fb4, {130, 130}, muzzle, progress});
    }

    const Ticks from_an_end = std::min(age_ - beam_warning + 4, beam_warning + lasts_ - age_ + 4);
    const float outer = (edge + fringe) * std::min(fraction_of(from_an_end, swelling_time), 1.0F);
    const float core = outer * (0.42F + 0.1F * canvas.pulse(9));
    band(Layer::bullet_glows, -outer - 16, outer + 16, 0xff2fb4, 0.1F);
    band(Layer::bullet_glows, -outer - 2, outer + 2, 0x1c0220, 0.8F);
    band(Layer::bullet_glows, -outer, outer, 0xff2fb4, 1);
    band(Layer::bullet_glows, -(outer + core) / 2, (outer + core) / 2, 0xff9fdc, 1);
    band(Layer::bullet_glows, -core, core, 0xffffff, 1);
    canvas.glow(Layer::bullet_glows, {0xff2fb4, {240, 170}, muzzle});
    canvas.glow(Layer::bullet_glows, {0xffffff, {130, 90}, muzzle});

    // Ripples run down both edges.
    for (int ripple = 0; ripple < 12; ++ripple) {
        const float down = std::fmod(static_cast<float>(ripple * 80 + age_ * 9), size().height);
        canvas.glow(Layer::bullet_glows,
                    {0xff7fd0, {34, 110}, muzzle + Vec2{ripple % 2 == 0 ? -outer : outer, down}});
    }
}

}  // namespace starsweep
