#include "starsweep/game/modes/runner/runner.hpp"

#include <cmath>

#include "starsweep/core/direction.hpp"

namespace starsweep {
namespace {

constexpr float runner_x = 50;
constexpr float highest = 150;

// Grit thrown up by the wheels.
void draw_dust(Canvas& canvas, Ticks age) {
    constexpr Ticks lifetime = 36;
    for (int puff = 0; puff < 6; ++puff) {
        const float progress = fraction_of((age + puff * lifetime / 6) % lifetime, lifetime);
        const Vec2 place{-18 - 44 * progress, 19 - static_cast<float>(6 + puff * 5 % 9) * progress};
        canvas.glow(Layer::flames, {0x8fa4c0, {16, 12}, place, 0.8F * (1 - progress)});
    }
}

}  // namespace

float jump_height(Ticks time) {
    const float progress = fraction_of(time, jump_time);
    return 4 * highest * progress * (1 - progress);
}

Runner::Runner(Ticks forgiveness)
    : Avatar(type, {runner_x, ground_level - runner_size.height}, runner_size),
      forgiveness_(forgiveness) {}

void Runner::set_key(Key key, bool is_down) {
    if (key == Key::fire && is_down) {
        wish_to_jump_.start(1 + forgiveness_);
    }
}

// Put in the air, it is on its way down from a jump.
void Runner::place(Vec2 position) {
    airborne_ = jump_time / 2 - 1;
    while (airborne_ < jump_time &&
           jump_height(airborne_ + 1) > ground_level - runner_size.height - position.y) {
        ++airborne_;
    }
    airborne_ = airborne_ + 1 >= jump_time ? 0 : airborne_;
    move_to(position);
}

void Runner::update(World& world) {
    if (!on_ground()) {
        airborne_ = (airborne_ + 1) % jump_time;
        if (on_ground()) {
            world.events().emit(Noise{"land", *this});
        }
    } else if (!wish_to_jump_.ready()) {
        airborne_ = 1;
        world.events().emit(Noise{"jump", *this});
    }

    move_to({position().x, ground_level - runner_size.height - jump_height(airborne_)});
    wish_to_jump_.tick();
    safety_.tick();
    ++age_;
}

void Runner::draw(Canvas& canvas) const {
    const float tilt = on_ground() ? 0 : std::round(10 * fraction_of(airborne_, jump_time) - 6) * 2;
    const float opacity = safe() ? 0.35F + 0.5F * canvas.pulse(3) : 1;
    const float height = jump_height(airborne_);

    // Its shadow stays on the ground, and shows where it will land.
    canvas.fill(Layer::flames,
                {Rect::around({0, 21.5F + height}, {38 - height / 8, 3}), 0x040714, 0.55F});
    canvas.glow(Layer::flames, {0x7fe8ff, {70, 26}, turned_by({46, 2}, tilt), 0.35F});
    if (on_ground()) {
        draw_dust(canvas, age_);
    } else if (airborne_ < jump_time / 3) {
        canvas.flame({{-7, 14}, {4, 26}, 10});
        canvas.flame({{7, 14}, {4, 26}, 10});
    }

    canvas.sprite(
        Layer::hero,
        {"rover", runner_size, {0, on_ground() ? canvas.pulse(5) - 0.5F : 0}, tilt, opacity});
    for (const float axle : {-13.0F, 0.0F, 13.0F}) {
        canvas.sprite(Layer::hero, {"rover-wheel",
                                    {14, 14},
                                    turned_by({axle, 13}, tilt),
                                    static_cast<float>(age_ % 24 * 15),
                                    opacity});
    }
}

}  // namespace starsweep
