#include "starsweep/game/modes/endless/sector.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>

#include "starsweep/game/kinds.hpp"
#include "starsweep/game/player/weapon.hpp"

namespace starsweep {
namespace {

constexpr Ticks sector_length = seconds(100);
constexpr Ticks passage_length = seconds(11);
constexpr Ticks opening_calm = seconds(1);
constexpr Ticks calm_before_boss = seconds(6);

// What each sector adds to the one before.
constexpr int tempo_percent = 7;
constexpr int health_percent = 14;
constexpr int fire_percent = 9;
constexpr float bullet_speed = 0.025F;

// Past these a sector grows only in toughness and in its rate of fire.
constexpr int fastest_tempo_percent = 220;
constexpr float fastest_bullets = 1.3F;

bool is_boss(const Entrance& entrance) {
    return !entrance.wave->kind.phases.empty();
}

template <class Items>
auto& any_of(Items& items, std::size_t among_first, Random& random) {
    return items[static_cast<std::size_t>(
        random.whole(0, static_cast<std::int64_t>(among_first) - 1))];
}

// Whole waves that begin within a stretch of a stage, so that those written together stay together.
// Emplacements need their own stage's decks to stand on.
void add_passage(StagePlan& sector, const StagePlan& from, bool at_home, Ticks begins, int tempo,
                 Random& random) {
    const Ticks first = any_of(from.entrances, from.entrances.size(), random).time;
    const bool flipped = random.whole(0, 1) == 1;

    std::map<int, int> rows;
    for (Entrance entrance : from.entrances) {
        const bool usable = !is_boss(entrance) && (at_home || !entrance.wave->kind.grounded);
        if (usable && entrance.slot.column == 0 && entrance.time >= first &&
            entrance.time < first + passage_length) {
            rows[entrance.slot.row] = sector.waves++;
        }
        if (!rows.contains(entrance.slot.row)) {
            continue;
        }

        entrance.time = begins + std::max<Ticks>(entrance.time - first, 0) * 100 / tempo;
        entrance.slot.row = rows[entrance.slot.row];
        entrance.x = flipped ? campaign_field.width - entrance.x : entrance.x;
        entrance.mirrored = entrance.mirrored != flipped;
        entrance.silent = true;
        entrance.drop = entrance.drop != nullptr && entrance.drop->name == "extra_ship"
                            ? nullptr
                            : entrance.drop;
        sector.entrances.push_back(entrance);
    }
}

// Chance alone might leave a ship at its lowest power for minutes.
void add_power(StagePlan& sector) {
    for (const std::size_t sixteenths : {1U, 4U, 9U}) {
        if (!sector.entrances.empty()) {
            sector.entrances[sector.entrances.size() * sixteenths / 16].drop =
                &kind_named("power", power_up_kinds());
        }
    }
}

}  // namespace

Sector build_sector(const Stages& stages, int number, const StagePlan* before, EnemyScaling base,
                    Random& random) {
    const std::size_t open = std::min(static_cast<std::size_t>(number) + 1, stages.size());
    const StagePlan* home = before;
    while (home == nullptr || (home == before && open > 1)) {
        home = any_of(stages, open, random).get();
    }

    const int earlier = number - 1;
    const int tempo = std::min(100 + tempo_percent * earlier, fastest_tempo_percent);
    StagePlan plan{.boss_music = home->boss_music, .power = std::min(number, max_power)};

    for (Ticks time = opening_calm; time < sector_length; time += passage_length * 100 / tempo) {
        const StagePlan* from = random.whole(0, 2) > 0 ? any_of(stages, open, random).get() : home;
        add_passage(plan, *from, from == home, time, tempo, random);
    }
    std::ranges::stable_sort(plan.entrances, {}, &Entrance::time);
    add_power(plan);

    Entrance finale = home->entrances.back();
    finale.time = (plan.entrances.empty() ? 0 : plan.entrances.back().time) + calm_before_boss;
    finale.silent = true;
    plan.entrances.push_back(finale);

    const EnemyScaling scaling{
        base.health_percent * (100 + health_percent * earlier) / 100, 100 + fire_percent * earlier,
        std::min(1 + bullet_speed * static_cast<float>(earlier), fastest_bullets)};
    return {std::make_shared<const StagePlan>(std::move(plan)), home, scaling};
}

}  // namespace starsweep
