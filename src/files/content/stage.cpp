#include <fmt/format.h>

#include "starsweep/core/utf8.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/game/player/weapon.hpp"

#include "pack.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_waves = 2000;
constexpr std::size_t most_entrances = 50'000;
constexpr std::size_t most_definitions = 200;
constexpr std::size_t most_story_lines = 5;
constexpr Ticks usual_story_time = seconds(5);

void read_story(const Table& table, StagePlan& plan) {
    table.read_each("story", most_story_lines, [&](const Value& line) {
        if (first_letters(line.text(), longest_line) != line.text()) {
            line.fail(fmt::format("a line of the story may have at most {} letters", longest_line));
        }
        plan.story.push_back(line.text());
    });

    if (plan.story.empty()) {
        table.forbid({"story_seconds"}, "there is no story");
    } else {
        table.time("story_seconds", plan.story_time.emplace(usual_story_time), 0, 60);
    }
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
            shelf.to_come.push_back(entry.name());
        }
        for (const Value& entry : entries) {
            // Even a broken one is given its name, so that each use of it is not a further fault.
            Thing thing;
            stage.faults.noting([&] {
                all.find(entry.name());  // which refuses a name that is given twice
                thing = read(stage.child(entry), entry.name());
            });
            shelf.put(entry.name(), thing);
        }
    });
}

void read_waves(const Table& table, const Shelf<Design>& designs, const Shelf<Route>& routes,
                const Content& content, StagePlan& plan) {
    // Version 0.1.0 let the last wave run over the limit.
    const std::size_t most =
        most_entrances + (table.reading.origin == StageOrigin::replay ? largest_wave : 0);

    WavesSoFar so_far;
    table.require("wave");
    table.read_each("wave", most_waves, [&](const Value& wave) {
        const std::size_t before = plan.entrances.size();
        read_wave(table.child(wave), designs, routes, content, so_far, plan);
        if (before <= most && plan.entrances.size() > most) {
            wave.fail(fmt::format("a stage may have at most {} enemies", most_entrances));
        }
    });
}

}  // namespace

void define_paths(const Table& top, Shelf<Route>& routes) {
    define_each(top, "path", routes, [&routes](const Table& path, const std::string& /*name*/) {
        path.allow_only({"points", "speed", "then"});
        path.require("points");

        Route route;
        path.read("points", [&](const Value& list) { route.points = read_waypoints(list); });
        read_route(path, routes, route);
        return route;
    });
}

void define_enemies(const Table& top, Shelf<Design>& designs, const Shelf<Route>& routes,
                    StageImages& images) {
    define_each(top, "enemy", designs, [&](const Table& enemy, const std::string& name) {
        Design design = read_enemy(enemy, designs, routes, images);
        design.kind.name = name;
        return design;
    });
}

StagePlan read_stage(const Table& table, const Pack& pack, StageImages& images) {
    table.allow_only({"version", "name", "backdrop", "music", "boss_music", "power", "story",
                      "story_seconds", "path", "enemy", "wave"});

    StagePlan plan{.name = "Untitled",
                   .backdrop = "low-orbit",
                   .music = "low-orbit",
                   .boss_music = "boss",
                   .keeps_drops = pack.content};
    table.text("name", plan.name, 30);
    table.art("backdrop", plan.backdrop, Art::backdrop);
    table.art("music", plan.music, Art::music);
    table.art("boss_music", plan.boss_music, Art::music);
    table.whole("power", plan.power, 1, max_power);
    read_story(table, plan);

    Shelf<Route> routes = pack.at(table.reading.difficulty).routes;
    define_paths(table, routes);

    Shelf<Design> designs = pack.at(table.reading.difficulty).designs;
    define_enemies(table, designs, routes, images);

    read_waves(table, designs, routes, *pack.content, plan);
    table.read("wave", [&](const Value& waves) {
        if (plan.entrances.empty() && table.faults.found.empty()) {
            waves.fail(fmt::format("there are no enemies at all on {}",
                                   name_of(table.reading.difficulty)));
        }
    });

    std::ranges::stable_sort(plan.entrances, {}, &Entrance::time);
    return plan;
}

}  // namespace starsweep
