// Finds the players' ships, and tells them apart.
#pragma once

#include <array>
#include <string_view>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/input.hpp"

namespace starsweep {

class Hero;
class World;

/// One of something for each player.
template <class Thing>
using PerPlayer = std::array<Thing, max_players>;

constexpr PerPlayer<Colour> player_colours{0x35e0ff, 0xffd23d};
constexpr PerPlayer<std::string_view> player_tags{"1P", "2P"};

/// A player's hero, or null.
const Hero* hero_of(const World& world, std::size_t player);
Hero* hero_of(World& world, std::size_t player);

/// False once its player has no ship left, and it is only an escape pod.
bool flying(const World& world, const Hero& hero);

/// The nearest hero that is flying, or null.
const Hero* nearest_hero(const World& world, Vec2 point);

/// The way to that hero; with none, straight down.
Vec2 toward_hero(const World& world, Vec2 from);

}  // namespace starsweep
