// All that makes one of the player's ships differ from another.
#pragma once

#include <span>
#include <string_view>

#include "starsweep/game/player/movement.hpp"
#include "starsweep/game/player/players.hpp"
#include "starsweep/game/player/weapon.hpp"

namespace starsweep {

/// Offsets are from the centre of the hitbox.
struct ShipLook {
    PerPlayer<std::string_view> sprites{};
    Size size{};
    Vec2 offset{};
    Vec2 core{};
    Vec2 engine{};  ///< the right one; the left is its mirror
    Vec2 nose{};
    float shield = 0;  ///< its width
};

/// The campaign's ships are all drawn to one plan, and only their core can be hit.
constexpr Size core_hitbox{6, 6};

constexpr ShipLook fleet_look(std::string_view first_player, std::string_view second_player) {
    return {.sprites = {first_player, second_player},
            .size = {80, 80},
            .offset = {0, -6},
            .engine = {11.6F, 25},
            .nose = {0, -46},
            .shield = 116};
}

/// A pack defines these, and so does each file in src/game/ships, which names its own after the
/// file.
struct Ship {
    std::string_view name;
    std::string_view summary{};
    std::string_view bomb{};  ///< its name
    Size hitbox;
    Movement movement;
    WeaponKind weapon;
    ShipLook look;

    void add_to(Checksum& sum) const { sum.add(hitbox, movement, weapon); }
};

inline bool has_code(const Ship& ship) {
    return ship.weapon.shoot != nullptr || ship.weapon.detonate != nullptr;
}

/// The campaign's ships, in the order of their names: those of the game's own pack, and those that
/// are written in C++.
std::span<const Ship* const> all_ships();

/// The one of those with this ship's name, or else the usual one. It outlives a replay's own copy.
const Ship& shipped_ship_like(const Ship& ship);

/// The latter. The build writes this list from the folder.
std::span<const Ship* const> coded_ships();

}  // namespace starsweep
