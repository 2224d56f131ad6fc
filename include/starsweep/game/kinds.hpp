// Looks up a kind of enemy or power-up by its name.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace starsweep {

template <class Kind>
std::vector<std::string_view> names_of(std::span<const Kind* const> kinds) {
    std::vector<std::string_view> names;
    for (const Kind* kind : kinds) {
        names.emplace_back(kind->name);
    }
    return names;
}

/// For instance `kind_named("raider", enemy_kinds())`. Throws if there is none.
template <class Kind>
const Kind& kind_named(std::string_view name, std::span<const Kind* const> kinds) {
    for (const Kind* kind : kinds) {
        if (kind->name == name) {
            return *kind;
        }
    }
    throw std::invalid_argument("there is no kind named \"" + std::string(name) + '"');
}

}  // namespace starsweep
