#include <fmt/core.h>

#include "starsweep/game/asset_names.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_waves = 2000;
constexpr std::size_t most_definitions = 200;

Shelf<Design> built_in_designs(Difficulty difficulty) {
    Shelf<Design> designs;
    for (const EnemyKind* built_in : enemy_kinds()) {
        EnemyKind kind = *built_in;
        for (std::vector<Attack>* attacks : {&kind.attacks, &kind.parting_shots}) {
            for (Attack& attack : *attacks) {
                attack = adjusted(attack, difficulty);
            }
        }
        designs.put(kind.name, {kind});
    }
    return designs;
}

// Puts each [SECTION.NAME] table on the shelf, as `read` makes it.
template <class Thing, class Read>
void define_each(const Table& stage, std::string_view section, Shelf<Thing>& shelf, Read read) {
    stage.read(section, [&](const Value& all) {
        const std::vector<Value> entries = all.entries();
        if (entries.size() > most_definitions) {
            entries[most_definitions].fail(
                fmt::format("a stage may define at most {} of these", most_definitions));
        }

        for (const Value& entry : entries) {
            // Even a broken one is given its name, so that each use of it is not a further fault.
            Thing thing;
            stage.faults.noting([&] {
                all.find(entry.name());  // which refuses a name that is given twice
                thing = read(stage.child(entry));
            });
            shelf.put(entry.name(), thing);
        }
    });
}

}  // namespace

StagePlan read_stage(const Table& table, StageImages& images) {
    table.allow_only(
        {"version", "name", "backdrop", "music", "boss_music", "path", "enemy", "wave"});

    StagePlan plan{
        .name = "Untitled", .backdrop = "low-orbit", .music = "low-orbit", .boss_music = "boss"};
    table.text("name", plan.name, 30);
    table.one_of("backdrop", plan.backdrop, "backdrop", backdrop_names());
    table.one_of("music", plan.music, "music", music_names());
    table.one_of("boss_music", plan.boss_music, "music", music_names());

    Shelf<Route> routes = standard_routes();
    define_each(table, "path", routes, [&routes](const Table& path) {
        path.allow_only({"points", "speed", "then"});
        path.require("points");

        Route route;
        path.read("points", [&](const Value& list) { route.points = read_waypoints(list); });
        read_route(path, routes, route);
        return route;
    });

    Shelf<Design> designs = built_in_designs(table.difficulty);
    define_each(table, "enemy", designs,
                [&](const Table& enemy) { return read_enemy(enemy, designs, routes, images); });

    Ticks time = 0;
    table.require("wave");
    table.read_each("wave", most_waves, [&](const Value& wave) {
        read_wave(table.child(wave), designs, routes, time, plan);
    });
    table.read("wave", [&](const Value& waves) {
        if (plan.entrances.empty() && table.faults.found.empty()) {
            waves.fail(fmt::format("there are no enemies at all on {}", name_of(table.difficulty)));
        }
    });

    std::ranges::stable_sort(plan.entrances, {}, &Entrance::time);
    return plan;
}

}  // namespace starsweep
