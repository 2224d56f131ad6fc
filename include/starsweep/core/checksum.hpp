// Folds many values into one number, so that two games can be compared at a glance.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string_view>
#include <type_traits>
#include <utility>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/core/vec2.hpp"

namespace starsweep {

/// Changing any one of the values that were added changes it.
class Checksum {
public:
    void add(std::integral auto number) {
        value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
        value_ ^= value_ >> 29;
    }

    void add(float number) { add(std::bit_cast<std::uint32_t>(number)); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(Vec2 point) { add(point.x, point.y); }
    void add(Size size) { add(size.width, size.height); }
    void add(const Cooldown& timer) { add(timer.remaining()); }

    void add(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void add(Enum value) {
        add(static_cast<int>(value));
    }

    /// Anything that can add itself.
    template <class Thing>
        requires requires(const Thing& thing, Checksum& sum) { thing.add_to(sum); }
    void add(const Thing& thing) {
        thing.add_to(*this);
    }

    template <class Thing>
    void add(const std::optional<Thing>& maybe) {
        add(maybe.has_value());
        if (maybe) {
            add(*maybe);
        }
    }

    /// What it points to, and never the address.
    template <class Thing>
        requires std::is_class_v<Thing>
    void add(const Thing* pointer) {
        add(pointer != nullptr);
        if (pointer != nullptr) {
            add(*pointer);
        }
    }

    template <class First, class Second>
    void add(const std::pair<First, Second>& pair) {
        add(pair.first, pair.second);
    }

    template <std::ranges::sized_range List>
        requires(!std::convertible_to<List, std::string_view>)
    void add(const List& list) {
        add(list.size());
        for (const auto& item : list) {
            add(item);
        }
    }

    void add(const auto& first, const auto& second, const auto&... others) {
        add(first);
        add(second);
        (add(others), ...);
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

}  // namespace starsweep
