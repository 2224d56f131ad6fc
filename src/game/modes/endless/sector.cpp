#include "starsweep/game/modes/endless/sector.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>

#include "starsweep/game/player/weapon.hpp"

namespace starsweep {
namespace {

// Far more than any stage that is within its own limit can give.
constexpr std::size_t most_in_a_sector = 2'000'000;

bool is_boss(const Entrance& entrance) {
    return entrance.wave->kind.is_boss();
}

template <class Items>
auto& any_of(Items& items, std::size_t among_first, Random& random) {
    return items[static_cast<std::size_t>(
        random.whole(0, static_cast<std::int64_t>(among_first) - 1))];
}

// Whole waves that begin within a stretch of a stage, so that those written together stay together.
// Emplacements need their own stage's decks to stand on.
void add_passage(StagePlan& sector, const EndlessRecipe& recipe, const StagePlan& from,
                 bool at_home, Ticks begins, int tempo, Random& random) {
    const Ticks first = any_of(from.entrances, from.entrances.size(), random).time;
    const bool flipped = random.whole(0, 1) == 1;

    std::map<int, int> rows;
    for (Entrance entrance : from.entrances) {
        const bool usable = !is_boss(entrance) && (at_home || !entrance.wave->kind.grounded);
        if (usable && entrance.slot.column == 0 && entrance.time >= first &&
            entrance.time < first + recipe.passage_length) {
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
        entrance.drop = entrance.drop == recipe.withheld ? nullptr : entrance.drop;
        sector.entrances.push_back(entrance);
    }
}

// Chance alone might leave a ship at its lowest power for minutes.
void add_power(StagePlan& sector, const EndlessRecipe& recipe) {
    for (const int sixteenths : recipe.handed_out_at) {
        if (!sector.entrances.empty()) {
            sector.entrances[sector.entrances.size() * static_cast<std::size_t>(sixteenths) / 16]
                .drop = recipe.handed_out;
        }
    }
}

}  // namespace

Sector build_sector(const Stages& stages, const EndlessRecipe& recipe, int number, int before,
                    EnemyScaling base, Random& random) {
    const std::size_t open = std::min(static_cast<std::size_t>(number) + 1, stages.size());
    int place = before;
    while (place < 0 || (place == before && open > 1)) {
        place = static_cast<int>(random.whole(0, static_cast<std::int64_t>(open) - 1));
    }
    const StagePlan* home = stages[static_cast<std::size_t>(place)].get();

    const int earlier = number - 1;
    const int tempo = std::min(100 + recipe.tempo_percent * earlier, recipe.fastest_tempo_percent);
    StagePlan plan{
        .boss_music = home->boss_music, .power = std::min(number, max_power), .home = place};

    for (Ticks time = recipe.opening_calm;
         time < recipe.sector_length && plan.entrances.size() < most_in_a_sector;
         time += recipe.passage_length * 100 / tempo) {
        const StagePlan* from = random.whole(0, 2) > 0 ? any_of(stages, open, random).get() : home;
        add_passage(plan, recipe, *from, from == home, time, tempo, random);
    }
    std::ranges::stable_sort(plan.entrances, {}, &Entrance::time);
    add_power(plan, recipe);

    Entrance finale = home->entrances.back();
    finale.time =
        (plan.entrances.empty() ? 0 : plan.entrances.back().time) + recipe.calm_before_boss;
    finale.silent = true;
    plan.entrances.push_back(finale);

    const EnemyScaling scaling{
        base.health_percent * (100 + recipe.health_percent * earlier) / 100,
        100 + recipe.fire_percent * earlier,
        std::min(1 + recipe.bullet_speed * static_cast<float>(earlier), recipe.fastest_bullets)};
    return {std::make_shared<const StagePlan>(std::move(plan)), scaling};
}

}  // namespace starsweep
