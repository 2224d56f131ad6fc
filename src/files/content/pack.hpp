// A pack: the content that a game runs, and the enemies and paths that its stages can name.
#pragma once

#include <array>

#include "starsweep/game/content/backdrops.hpp"
#include "starsweep/game/content/content.hpp"

#include "stage_reader.hpp"

namespace starsweep {

struct PackFile {
    std::string_view name;
    std::string_view text;
};

/// Any file may hold any of the sections. They are read in order.
using PackFiles = std::span<const PackFile>;

// The build writes these two, from assets/content and from src/files/replay/released.
PackFiles shipped_pack_files();
PackFiles released_pack_files();

/// What stages can name, as it is at one difficulty.
struct Roster {
    AttackScaling scaling;
    Shelf<Route> routes;
    Shelf<Design> designs;
};

struct Pack {
    SharedContent content;
    std::array<Roster, all_difficulties.size()> rosters;

    const Roster& at(Difficulty level) const { return rosters.at(static_cast<std::size_t>(level)); }
};

// Each of these throws one `FileError`, with a line for each fault.
std::shared_ptr<Content> read_content(PackFiles files, StageOrigin origin);
Pack read_pack(PackFiles files, SharedContent content, StageOrigin origin);
std::vector<Backdrop> read_backdrops(PackFiles files);

const Pack& shipped_pack();

/// Both lists as one, in the order of the names. Of two with one name, it has the first list's.
template <class Kind>
std::vector<const Kind*> merged(std::span<const Kind* const> first,
                                std::span<const Kind* const> second) {
    std::vector<const Kind*> all(first.begin(), first.end());
    all.insert(all.end(), second.begin(), second.end());
    std::ranges::stable_sort(all, {}, &Kind::name);
    const auto same_name = [](const Kind* a, const Kind* b) { return a->name == b->name; };
    all.erase(std::unique(all.begin(), all.end(), same_name), all.end());
    return all;
}

}  // namespace starsweep
