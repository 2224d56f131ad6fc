// The rover in Runner. It stays where it is and jumps, while the ground goes by.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/avatar.hpp"

namespace starsweep {

constexpr Size runner_field{400, 300};
constexpr float ground_level = 250;
constexpr Size runner_size{40, 40};
constexpr Ticks jump_time = milliseconds(800);

/// How far off the ground it is, this long into a jump.
float jump_height(Ticks time);

class Runner : public Avatar {
public:
    static constexpr TypeOf<Runner> type{"Runner", 44};

    /// A press this long before it lands still counts.
    explicit Runner(Ticks forgiveness = 0);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override {
        Avatar::add_to(sum);
        sum.add(forgiveness_, wish_to_jump_, airborne_, safety_);
    }

    void set_key(Key key, bool is_down) override;
    void place(Vec2 position) override;

    bool on_ground() const { return airborne_ == 0; }

    /// For this long, hits cost no life.
    void make_safe(Ticks duration) { safety_.start(duration); }
    bool safe() const { return !safety_.ready(); }

private:
    Ticks forgiveness_;
    Cooldown wish_to_jump_;
    Ticks airborne_ = 0;
    Cooldown safety_;
    Ticks age_ = 0;  // for the picture only
};

}  // namespace starsweep
