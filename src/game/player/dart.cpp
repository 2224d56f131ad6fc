#include "starsweep/game/player/dart.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/core/direction.hpp"
#include "starsweep/game/enemy.hpp"

namespace starsweep {
namespace {

constexpr float agility = 0.085F;

// After this it gives up, so that one which has missed does not circle for ever.
constexpr Ticks fuel = milliseconds(1100);

}  // namespace

void Dart::update(World& world) {
    if (const Enemy* target = world.find<Enemy>(target_); target != nullptr && ++age_ < fuel) {
        bend(direction(centre(), target->centre()) * agility);
    }
    Laser::update(world);
}

std::vector<ObjectId> targets_from(const World& world, Vec2 point) {
    std::vector<std::pair<float, ObjectId>> found;
    for (const Enemy* enemy : world.all<Enemy>()) {
        if (enemy->on_screen(world) && enemy->tangible() && !enemy->hull().shielded() &&
            !enemy->kind().only_a_box) {
            // A rock is worth a dart only if nothing else is.
            found.emplace_back(
                length(enemy->centre() - point) + (enemy->kind().solid ? 400.0F : 0.0F),
                enemy->id());
        }
    }
    std::ranges::sort(found);

    std::vector<ObjectId> ids(found.size());
    std::ranges::transform(found, ids.begin(), &std::pair<float, ObjectId>::second);
    return ids;
}

}  // namespace starsweep
