#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

void EnemyKind::add_to(Checksum& sum) const {
    sum.add(hitbox, body(), only_a_box, facing, health, points, homing, solid, grounded, ghost,
            tethered, influence, parting_shots, parts);
    for (const Phase& phase : phases) {
        sum.add(phase.health, phase.time_limit, phase.speed);
    }
}

SharedKind built_in(const EnemyKind& kind) {
    return {SharedKind(), &kind};  // which owns nothing, for a built-in kind never ends
}

EnemyKind adjusted(EnemyKind kind, const AttackScaling& change) {
    const auto adjust = [&change](SharedKind& carried) {
        if (carried) {
            carried = std::make_shared<const EnemyKind>(adjusted(*carried, change));
        }
    };

    for (std::vector<Attack>* attacks : {&kind.attacks, &kind.parting_shots}) {
        for (Attack& attack : *attacks) {
            attack = adjusted(attack, change);
            adjust(attack.launches);
        }
    }
    for (Part& part : kind.parts) {
        adjust(part.kind);
    }
    return kind;
}

}  // namespace starsweep
