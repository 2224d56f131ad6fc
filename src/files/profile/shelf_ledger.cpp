#include "starsweep/files/profile/shelf_ledger.hpp"

#include <limits>

#include <fmt/format.h>

namespace starsweep {

ShelfLedger read_shelf_ledger(const Value& document, Problems& problems) {
    ShelfLedger ledger;
    for (const Value& line : document.require("written").items()) {
        noting(problems, [&] {
            std::string game = line.require("game").text();
            const auto seal =
                line.require("seal").whole(0, std::numeric_limits<std::uint32_t>::max());
            ledger.push_back({std::move(game), static_cast<std::uint32_t>(seal)});
        });
    }
    return ledger;
}

std::string write_shelf_ledger(const ShelfLedger& ledger) {
    std::string text = "written = [\n";
    for (const WrittenReplay& replay : ledger) {
        text +=
            fmt::format("  {{ game = {}, seal = {} }},\n", toml_string(replay.game), replay.seal);
    }
    return text + "]\n";
}

}  // namespace starsweep
