#include "aura_pairs.hpp"

#include <algorithm>
#include <optional>

#include "starsweep/core/circle_tree.hpp"
#include "starsweep/game/enemy/aura.hpp"

namespace starsweep {
namespace {

// One shield is as good as a hundred, but each of the first few shows its thread.
constexpr int helpers_shown = 4;

const Aura& aura_at(ObjectList auras, std::uint32_t place) {
    return static_cast<const Aura&>(*auras[place]);
}

// Each is numbered with its place in the list.
std::vector<Circle> circles_of(ObjectList auras, Influence::Effect effect) {
    std::vector<Circle> circles;
    for (std::uint32_t place = 0; place < auras.size(); ++place) {
        if (const Aura& aura = aura_at(auras, place); aura.influence().effect == effect) {
            circles.push_back({aura.centre(), aura.influence().radius, place});
        }
    }
    return circles;
}

// No helper helps its own sort, or two of them could never be destroyed.
int helpers_wanted(const World& world, const Enemy& enemy, Influence::Effect effect) {
    if (enemy.kind().influence.effect == effect) {
        return 0;
    }
    if (effect == Influence::Effect::shield) {
        return helpers_shown;
    }

    const int repairs = (enemy.hull().missing() + health_per_repair - 1) / health_per_repair;
    const bool due = world.tick() % repair_interval == 0;
    return repairs == 0 ? 0 : std::max(helpers_shown, due ? repairs : 0);
}

void add_helpers(const World& world, ObjectList auras, ObjectList enemies, Influence::Effect effect,
                 std::vector<Pair>& pairs) {
    std::vector<Circle> circles = circles_of(auras, effect);
    std::erase_if(circles, [&](const Circle& circle) {
        const Enemy* source = world.find<Enemy>(aura_at(auras, circle.number).source());
        return source == nullptr || !source->on_screen(world);
    });
    if (circles.empty()) {
        return;
    }

    const CircleTree tree(circles);
    for (std::uint32_t place = 0; place < enemies.size(); ++place) {
        const auto& enemy = static_cast<const Enemy&>(*enemies[place]);
        int wanted = helpers_wanted(world, enemy, effect);
        if (wanted == 0) {
            continue;
        }

        tree.around(enemy.centre(), [&](std::uint32_t aura) {
            if (aura_at(auras, aura).depth_of(enemy) > 0) {
                pairs.push_back({aura, place});
                --wanted;
            }
            return wanted > 0;
        });
    }
}

std::vector<Pair> pairs_with_cover(ObjectList auras, ObjectList bullets) {
    const CircleTree tree(circles_of(auras, Influence::Effect::cover));

    std::vector<Pair> pairs;
    for (std::uint32_t place = 0; place < bullets.size(); ++place) {
        std::optional<std::uint32_t> oldest;
        tree.around(bullets[place]->centre(), [&](std::uint32_t aura) {
            if (aura_at(auras, aura).depth_of(*bullets[place]) > 0) {
                oldest = std::min(aura, oldest.value_or(aura));
            }
            return true;
        });
        if (oldest) {
            pairs.push_back({*oldest, place});
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

// Each well bends a bullet from where the last one left it, so none can be left out.
std::vector<Pair> pairs_with_gravity(ObjectList auras, ObjectList bullets) {
    const std::vector<Circle> wells = circles_of(auras, Influence::Effect::gravity);
    if (wells.empty()) {
        return {};
    }

    std::vector<Rect> well_boxes(wells.size());
    std::ranges::transform(wells, well_boxes.begin(),
                           [auras](const Circle& well) { return auras[well.number]->bounds(); });
    std::vector<Rect> bullet_boxes(bullets.size());
    std::ranges::transform(bullets, bullet_boxes.begin(), &GameObject::bounds);

    BroadPhase broad_phase;
    const std::span<const Pair> found =
        broad_phase.find_pairs(well_boxes, bullet_boxes, intersects);
    std::vector<Pair> pairs(found.begin(), found.end());
    for (Pair& pair : pairs) {
        pair.first = wells[pair.first].number;
    }
    return pairs;
}

}  // namespace

std::vector<Pair> auras_helping(const World& world, ObjectList auras, ObjectList enemies) {
    std::vector<Pair> pairs;
    add_helpers(world, auras, enemies, Influence::Effect::shield, pairs);
    add_helpers(world, auras, enemies, Influence::Effect::repair, pairs);
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<Pair> auras_meeting(ObjectList auras, ObjectList bullets) {
    std::vector<Pair> pairs = pairs_with_gravity(auras, bullets);
    const std::vector<Pair> covered = pairs_with_cover(auras, bullets);

    const auto join = pairs.insert(pairs.end(), covered.begin(), covered.end());
    std::inplace_merge(pairs.begin(), join, pairs.end());
    return pairs;
}

}  // namespace starsweep
