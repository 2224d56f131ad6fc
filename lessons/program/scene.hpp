// What `scripts/learn play` opens for a lesson, and how `verify` plays it with nobody at the keys.
#pragma once

#include <string>
#include <vector>

#include "starsweep/app/request.hpp"

namespace starsweep {

/// A key that is held from one time to another, in seconds.
struct Keystroke {
    std::string key;
    double from;
    double to;
};

/// How things stand when a demonstration ends.
struct Aftermath {
    const World& world;
    std::int64_t best;
    std::vector<std::string> sounds;
};

struct Scene {
    std::string name;
    std::vector<std::string> arguments;  ///< those of `starsweep play`

    std::vector<Keystroke> demonstration;
    double seconds;

    /// What the lesson promises to change, in a few words.
    std::string (*promise)(const Aftermath& end);

    /// If any, it ends in a second sitting of this length, with nothing kept but the data folder.
    double second_sitting = 0;
};

/// Throws if there is none.
Scene scene_named(const std::string& name);

Request request_for(const Scene& scene);

// The modes that only the course has.
extern const Mode parade;
extern const Mode sensors;
extern const Mode supply_drop;
extern const Mode bullet_storm;

int lit_sensors(const World& world);
std::int64_t box_tests_a_tick(const World& world);

}  // namespace starsweep
