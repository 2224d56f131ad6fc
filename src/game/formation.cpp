#include "starsweep/game/formation.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/kinds.hpp"

namespace starsweep {
namespace {

const EnemyKind& kind_drawn_as(char letter, const Formation& formation) {
    const auto entry = std::ranges::find(formation.legend, letter, &Legend::letter);
    if (entry == formation.legend.end()) {
        throw std::invalid_argument(std::string("a formation's legend lacks the letter ") + letter);
    }
    return kind_named(entry->kind, coded_enemy_kinds());
}

// The top-left corner of the enemy in a slot, when that many columns are centred in the field.
Vec2 corner_of(Slot slot, int columns, float field_width) {
    const float whole_width = static_cast<float>(columns) * enemy_size.width;
    const float left = (field_width - whole_width) / 2;

    return {left + static_cast<float>(slot.column) * enemy_size.width,
            static_cast<float>(slot.row) * enemy_size.height};
}

void spawn_member(World& world, const Formation& formation, Slot slot) {
    Sinking flight = formation.flight;
    flight.home = corner_of(slot, formation.column_count(), world.field().width) + half(enemy_size);
    world.spawn<Enemy>(kind_drawn_as(formation.letter_at(slot), formation), flight, slot);
}

}  // namespace

int spawn_formation(World& world, const Formation& formation) {
    int spawned = 0;
    for (int column = 0; column < formation.column_count(); ++column) {
        for (int row = 0; row < formation.row_count(); ++row) {
            const Slot slot{column, row};
            if (formation.letter_at(slot) != '.') {
                spawn_member(world, formation, slot);
                ++spawned;
            }
        }
    }
    return spawned;
}

}  // namespace starsweep
