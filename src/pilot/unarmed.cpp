#include "starsweep/pilot/unarmed.hpp"

#include <algorithm>
#include <optional>

#include "starsweep/game/modes/catch/catcher.hpp"
#include "starsweep/game/modes/runner/runner.hpp"
#include "starsweep/pilot/dodging.hpp"

namespace starsweep {
namespace {

// The pilot's habits are those for a field of this width.
constexpr float usual_width = 720;

// Things this close together are cleared in one jump.
constexpr float same_jump = 130;

}  // namespace

Keys steer(const Catcher& catcher, Size field, const Sight& sight, const Habits& habits) {
    // What it could no longer reach is not worth a start.
    const auto urgency = [&](const Seen& prize) {
        const float time_left = (field.height + prize.size.height / 2 - prize.centre.y) /
                                std::max(prize.velocity.y, 0.1F);
        const float way = std::abs(prize.centre.x - catcher.centre().x) -
                          (prize.size.width + catcher.size().width) / 2;
        return way < catcher_movement.speed * time_left ? prize.centre.y : -field.height;
    };

    Vec2 goal{field.width / 2, catcher.centre().y};
    if (!sight.pickups.empty()) {
        goal.x = std::ranges::max(sight.pickups, {}, urgency).centre.x;
    }
    return best_move({field, catcher.centre(), catcher.size(), catcher_movement, goal,
                      sight.threats, habits.wariness * field.width / usual_width / 2,
                      habits.commitment})
        .keys;
}

Keys steer(const Runner& runner, const Sight& sight, const Habits& habits, Keys before) {
    std::optional<Rect> next;
    float speed = 0;
    for (const Seen& threat : sight.threats) {
        const Rect box = Rect::around(threat.centre, threat.size);
        const bool in_the_way =
            box.right > runner.bounds().left && box.bottom > ground_level - runner_size.height;
        if (in_the_way && (!next || box.left < next->left + same_jump)) {
            next = Rect{next ? next->left : box.left, 0, box.right, 0};
            speed = -threat.velocity.x;
        }
    }

    Keys keys;
    const auto lead = static_cast<float>(jump_time + habits.commitment) / 2;
    keys.set(Key::fire, next && !before.has(Key::fire) && runner.on_ground() &&
                            next->centre().x - runner.centre().x <= speed * lead);
    return keys;
}

}  // namespace starsweep
