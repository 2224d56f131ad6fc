// The tug in Catch. It moves only sideways, along the bottom of the field.
#pragma once

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/avatar.hpp"
#include "starsweep/game/player/movement.hpp"

namespace starsweep {

constexpr Size catch_field{300, 300};
constexpr Size catcher_size{48, 32};
constexpr Movement catcher_movement{.speed = per_second(300), .only_sideways = true};

class Catcher : public Avatar {
public:
    static constexpr TypeOf<Catcher> type{"Catcher", 47};

    Catcher();

    void update(World& world) override;
    void draw(Canvas& canvas) const override;

private:
    float thrust_ = 0;  // follows its steering, for the picture only
};

}  // namespace starsweep
