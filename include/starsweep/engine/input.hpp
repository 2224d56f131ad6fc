// What the players ask of their ships during one tick, whatever device they asked with.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string_view>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

enum class Key { left, right, up, down, fire, focus, bomb };

constexpr std::array all_keys{Key::left, Key::right, Key::up,  Key::down,
                              Key::fire, Key::focus, Key::bomb};

/// In the order of `Key`.
constexpr std::array<std::string_view, all_keys.size()> key_names{"left", "right", "up",  "down",
                                                                  "fire", "focus", "bomb"};

/// A set of keys.
class Keys {
public:
    bool has(Key key) const { return bits_[static_cast<std::size_t>(key)]; }
    void set(Key key, bool down = true) { bits_[static_cast<std::size_t>(key)] = down; }

    void add_to(Checksum& sum) const { sum.add(bits_.to_ulong()); }
    bool operator==(const Keys&) const = default;

private:
    std::bitset<all_keys.size()> bits_;
};

/// Steering that is finer than four keys.
struct Steering {
    Vec2 stick{};                   ///< a pad's stick, no longer than 1
    std::optional<Vec2> pointer{};  ///< the point in the field to fly toward

    void add_to(Checksum& sum) const { sum.add(stick, pointer); }
    bool operator==(const Steering&) const = default;
};

/// One player's wishes.
struct Controls {
    Keys keys{};  ///< those that are down
    Steering steering{};
    std::optional<Vec2> place{};  ///< a script's order to put the ship's top-left corner here

    bool operator==(const Controls&) const = default;
};

/// No pointer or place is farther than this from the field's corner, on either axis.
constexpr float farthest_point = 100'000;

constexpr std::size_t max_players = 2;

using Input = std::array<Controls, max_players>;

}  // namespace starsweep
