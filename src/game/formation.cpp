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
    return kind_named(entry->kind, enemy_kinds());
}

}  // namespace

int spawn_formation(World& world, const Formation& formation) {
    const std::size_t columns = formation.rows[0].size();
    const float left = (world.field().width - static_cast<float>(columns) * enemy_size.width) / 2;

    int spawned = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t row = 0; row < formation.rows.size(); ++row) {
            const char letter = formation.rows[row].at(column);
            if (letter == '.') {
                continue;
            }

            const Vec2 start{left + static_cast<float>(column) * enemy_size.width,
                             static_cast<float>(row) * enemy_size.height};
            const Slot slot{static_cast<int>(column), static_cast<int>(row)};
            Sinking flight = formation.flight;
            flight.home = start + half(enemy_size);
            world.spawn<Enemy>(kind_drawn_as(letter, formation), flight, slot);
            ++spawned;
        }
    }
    return spawned;
}

}  // namespace starsweep
