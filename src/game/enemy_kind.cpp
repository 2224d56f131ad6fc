#include "starsweep/game/enemy_kind.hpp"

namespace starsweep {

SharedKind built_in(const EnemyKind& kind) {
    return {SharedKind(), &kind};  // which owns nothing, for a built-in kind never ends
}

EnemyKind adjusted(EnemyKind kind, Difficulty difficulty) {
    const auto adjust = [difficulty](SharedKind& carried) {
        if (carried) {
            carried = std::make_shared<const EnemyKind>(adjusted(*carried, difficulty));
        }
    };

    for (std::vector<Attack>* attacks : {&kind.attacks, &kind.parting_shots}) {
        for (Attack& attack : *attacks) {
            attack = adjusted(attack, difficulty);
            adjust(attack.launches);
        }
    }
    for (Part& part : kind.parts) {
        adjust(part.kind);
    }
    return kind;
}

}  // namespace starsweep
