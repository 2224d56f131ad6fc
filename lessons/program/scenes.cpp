// The scene of each lesson.
#include <iostream>

#include <fmt/format.h>

#include "starsweep/app/command_line.hpp"
#include "starsweep/files/io/names.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/stage/director.hpp"

#include "scene.hpp"

namespace starsweep {
namespace {

template <class Type>
std::string where(const Aftermath& end) {
    const Vec2 centre = end.world.all<Type>().at(0)->centre();
    return fmt::format("the first {}'s centre is ({:.0f}, {:.0f})", Type::type.name, centre.x,
                       centre.y);
}

template <class Type>
std::string how_many(const Aftermath& end) {
    return fmt::format("{} × {}", end.world.count<Type>(), Type::type.name);
}

std::string standing(const Aftermath& end) {
    return fmt::format("score {}, lives {}, {}", end.world.score(), end.world.lives(),
                       name_of(end.world.outcome()));
}

std::string sensors_lit(const Aftermath& end) {
    return fmt::format("{} sensors lit", lit_sensors(end.world));
}

std::string sound_and_fire(const Aftermath& end) {
    return fmt::format("{}, and {} heard", how_many<Explosion>(end),
                       std::ranges::count(end.sounds, "explosion"));
}

std::string perks(const Aftermath& end) {
    const Perks perks = end.world.all<Hero>().at(0)->powers().perks();
    return fmt::format("fire rate {}, shielded {}", perks.fire_rate, perks.shielded);
}

std::string best_score(const Aftermath& end) {
    return fmt::format("best {}", end.best);
}

std::string hornets(const Aftermath& end) {
    const auto is_hornet = [](const Enemy* enemy) { return enemy->kind().name == "hornet"; };
    return fmt::format("{} hornets", std::ranges::count_if(end.world.all<Enemy>(), is_hornet));
}

std::string waves(const Aftermath& end) {
    return fmt::format("{} waves", end.world.first<Director>()->plan().waves);
}

std::string box_tests(const Aftermath& end) {
    return fmt::format("{} box tests a tick", box_tests_a_tick(end.world));
}

// Stages are named from the workspace's own folder.
std::vector<std::string> stage(const std::string& file, const char* option) {
    return {"campaign", "--stage", file, option};
}

std::vector<Scene> all_scenes() {
    const std::vector<std::string> parading{"parade", "--practice"};
    const std::vector<std::string> classic{"classic", "--pure", "--practice"};
    const bool has_hornet = find_name("hornet", names_of(enemy_kinds())).has_value();
    const Keystroke firing{"Space", 0, 60};

    return {
        {"objects", parading, {}, 0.1, where<Hero>},
        {"motion", parading, {}, 3, where<Enemy>},
        {"keys", parading, {{"Left", 0, 0.8}, {"Up", 0.4, 0.8}}, 0.8, where<Hero>},
        {"formation", classic, {}, 3, how_many<Enemy>},
        {"lasers", classic, {firing}, 1.7, how_many<Laser>},
        {"boxes", {"sensors", "--practice"}, {{"Left", 0, 1.5}}, 1.5, sensors_lit},
        {"collisions", classic, {firing, {"Left", 1.2, 1.42}}, 4.6, how_many<Enemy>},
        {"score", classic, {{"Space", 0, 1.2}, {"Left", 2, 2.33}, {"Up", 4, 5}}, 5.5, standing},
        {"runner",
         {"runner", "--pure", "--practice"},
         {{"Space", 0.8, 0.9}, {"Space", 2.23, 2.3}},
         2.6,
         standing},
        {"catch", {"catch", "--pure", "--practice"}, {}, 3.6, standing},
        {"explosions", classic, {firing}, 2.1, sound_and_fire},
        {"power-ups", {"supply_drop", "--practice"}, {firing}, 2.4, perks},
        {"best-score", {"classic", "--pure"}, {firing}, 5, best_score, 0.1},
        {"hornets",
         stage(has_hornet ? "lessons/program/hornets.toml" : "lessons/program/no-hornets.toml",
               "--practice"),
         {},
         4.9,
         hornets},
        {"stage", stage("stages/mine.toml", "--watch"), {}, 9, waves},
        {"storm", {"bullet_storm", "--practice"}, {}, 0.1, box_tests},
    };
}

}  // namespace

Scene scene_named(const std::string& name) {
    for (const Scene& scene : all_scenes()) {
        if (scene.name == name) {
            return scene;
        }
    }
    throw std::runtime_error("there is no scene named " + in_quotes(name));
}

Request request_for(const Scene& scene) {
    static const std::vector<const Mode*> modes = [] {
        std::vector<const Mode*> all{&parade, &sensors, &supply_drop, &bullet_storm};
        all.insert(all.end(), all_modes().begin(), all_modes().end());
        return all;
    }();

    Request defaults;
    defaults.modes = modes;
    defaults.has_title = false;

    std::vector<std::string> arguments{"play"};
    arguments.insert(arguments.end(), scene.arguments.begin(), scene.arguments.end());
    return parse_command_line(arguments, std::cout, defaults).value();
}

}  // namespace starsweep
