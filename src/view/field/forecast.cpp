#include "starsweep/view/field/forecast.hpp"

#include <algorithm>
#include <span>

#include "starsweep/game/attack.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy_kind.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {
namespace {

constexpr int waves_ahead = 3;

void expect_kind(const Pen& pen, const EnemyKind& kind, int depth);

void expect_with(const Pen& pen, std::span<const Part> parts, std::span<const Attack> attacks,
                 int depth) {
    for (const Part& part : parts) {
        expect_kind(pen, *part.kind, depth + 1);
    }
    for (const Attack& attack : attacks) {
        if (attack.launches) {
            expect_kind(pen, *attack.launches, depth + 1);
        }
    }
}

// What it is made of and what it launches, but not much beyond: a stage may chain these very far.
void expect_kind(const Pen& pen, const EnemyKind& kind, int depth) {
    if (!kind.sprite.empty()) {
        Sprite sprite = sprite_of(kind);
        pen.sprite(sprite);
        sprite.degrees = kind.spin != 0 || kind.facing != Facing::down ? 5 : 0;
        pen.sprite(sprite);
    }
    if (depth == 2) {
        return;
    }

    expect_with(pen, kind.parts, kind.attacks, depth);
    expect_with(pen, {}, kind.parting_shots, depth);
    for (const Phase& phase : kind.phases) {
        expect_with(pen, phase.parts, phase.attacks, depth);
        expect_with(pen, {}, phase.part_attacks, depth);

        const auto shields = [](const Part& part) {
            return part.kind->influence.effect == Influence::Effect::shield;
        };
        if (std::ranges::any_of(phase.parts, shields)) {
            pen.sprite(bubble_around(kind));
        }
    }
}

}  // namespace

void expect_what_is_coming(const Pen& field, const World& world) {
    const Director* director = world.first<Director>();
    if (director == nullptr) {
        return;
    }

    const Pen pen = field.expecting();
    if (const Boss* boss = boss_in(world)) {
        expect_kind(pen, boss->kind(), 0);
    }

    int waves = 0;
    for (const Entrance& entrance : director->still_to_come()) {
        if (entrance.slot.column == 0) {
            expect_kind(pen, entrance.wave->kind, 0);
            if (++waves == waves_ahead) {
                break;
            }
        }
    }
}

}  // namespace starsweep
