#include "art.hpp"

#include <array>

#include "starsweep/game/content/asset_names.hpp"

namespace starsweep {
namespace {

struct ArtFolder {
    std::string_view what;
    Names (*names)();
    std::string_view stand_in;
};

// In the order of `Art`.
constexpr std::array<ArtFolder, 4> art_folders{{
    {"sprite", sprite_names, "unknown"},
    {"backdrop", backdrop_names, "low-orbit"},
    {"music", music_names, "low-orbit"},
    {"sound", sound_names, "hint"},
}};

const ArtFolder& folder_of(Art art) {
    return art_folders.at(static_cast<std::size_t>(art));
}

}  // namespace

std::string_view name_of(Art art) {
    return folder_of(art).what;
}

Names names_of(Art art) {
    return folder_of(art).names();
}

std::string or_stand_in(Art art, const std::string& name) {
    const auto known = find_name(name, names_of(art));
    return std::string(name.empty() ? "" : known ? names_of(art)[*known] : folder_of(art).stand_in);
}

}  // namespace starsweep
