// The game's own pack, read once, and the lists that `game` declares for it.

#include "pack.hpp"

namespace starsweep {

const SharedContent& shipped_content() {
    static const SharedContent content = read_content(shipped_pack_files(), StageOrigin::file);
    return content;
}

const Pack& shipped_pack() {
    static const Pack pack = read_pack(shipped_pack_files(), shipped_content(), StageOrigin::file);
    return pack;
}

std::span<const Ship* const> all_ships() {
    return shipped_content()->ships;
}

const Ship& shipped_ship_like(const Ship& ship) {
    const auto same = std::ranges::find(all_ships(), ship.name, &Ship::name);
    return same != all_ships().end() ? **same : *shipped_content()->usual_ship;
}

std::span<const PowerUpKind* const> power_up_kinds() {
    static const auto all =
        merged<PowerUpKind>(coded_power_up_kinds(), shipped_content()->power_ups);
    return all;
}

std::span<const EnemyKind* const> enemy_kinds() {
    static const auto all = [] {
        std::vector<const EnemyKind*> kinds;
        for (const auto& design : shipped_pack().at(Difficulty::normal).designs.things()) {
            kinds.push_back(&design->kind);
        }
        return merged<EnemyKind>(coded_enemy_kinds(), kinds);
    }();
    return all;
}

Backdrop backdrop_named(std::string_view name) {
    static const std::vector<Backdrop> all = read_backdrops(shipped_pack_files());
    const auto listed = std::ranges::find(all, name, &Backdrop::name);
    return listed != all.end() ? *listed : Backdrop{std::string(name)};
}

}  // namespace starsweep
