// An unseen object that has the aliens drop bombs, and now and then sends the saucer over.
#pragma once

#include "starsweep/core/cooldown.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class AirRaid : public GameObject {
public:
    static constexpr TypeOf<AirRaid> type{"AirRaid", 43};

    AirRaid();

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override { sum.add(next_bomb_, next_saucer_); }

private:
    void drop_bomb(World& world);
    void send_saucer(World& world);

    Cooldown next_bomb_;
    Cooldown next_saucer_;
    ObjectId saucer_ = 0;  // for the picture only
};

}  // namespace starsweep
