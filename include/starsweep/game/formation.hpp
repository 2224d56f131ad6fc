// Waves of enemies, written down as small pictures.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/flight.hpp"

namespace starsweep {

class World;

/// The kind of enemy for which a letter stands.
struct Legend {
    char letter;
    std::string_view kind;
};

struct Formation {
    std::string_view name;
    Sinking flight;
    std::span<const Legend> legend;
    std::array<std::string_view, 5> rows;  ///< a letter for each enemy and a dot for each gap

    int column_count() const { return static_cast<int>(rows[0].size()); }
    int row_count() const { return static_cast<int>(rows.size()); }
    char letter_at(Slot slot) const { return rows.at(slot.row).at(slot.column); }
};

/// Creates the formation's enemies, centred at the top of the field: column by column, top row
/// first. Returns how many there are.
int spawn_formation(World& world, const Formation& formation);

}  // namespace starsweep
