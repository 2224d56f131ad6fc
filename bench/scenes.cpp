#include "scenes.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "starsweep/core/random.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/pilot/autopilot.hpp"
#include "starsweep/pilot/habits.hpp"
#include "starsweep/platform/system.hpp"

namespace starsweep {
namespace {

constexpr Size enemy{32, 32};
constexpr Size laser{9, 33};

// The field grows with the count, so that the crowding stays the same.
constexpr float room_per_box = 100;

Vec2 place_in(std::string_view scene, int count, Random& random,
              const std::vector<Vec2>& clusters) {
    const float side = room_per_box * std::sqrt(static_cast<float>(count));

    if (scene == "one_screen") {
        return {random.real(0, 1280), random.real(0, 720)};
    }
    if (scene == "column") {
        return {random.real(0, room_per_box),
                random.real(0, room_per_box * static_cast<float>(count))};
    }
    if (scene == "clustered") {
        const auto bell = [&random] {
            const float first = random.real(-1, 1);
            return first + random.real(-1, 1);
        };
        const Vec2 offset{bell(), bell()};
        return clusters[random.bits() % clusters.size()] * side + offset * (side / 16);
    }
    return {random.real(0, side), random.real(0, side)};
}

void mix_sizes(std::vector<Rect>& boxes, Random& random) {
    for (Rect& box : boxes) {
        const float growth = random.whole(0, 19) == 0 ? random.real(2, 8) : random.real(0.4F, 1.6F);
        box = Rect::at(box.top_left(), box.size() * growth);
    }

    const float huge = room_per_box * std::sqrt(static_cast<float>(boxes.size())) / 3;
    for (int odd = 0; odd < 3; ++odd) {
        Rect& large = boxes[random.bits() % boxes.size()];
        large = Rect::at(large.top_left(), {huge, huge});
        Rect& distant = boxes[random.bits() % boxes.size()];
        distant = Rect::at({random.real(-1e7F, 1e7F), random.real(-1e7F, 1e7F)}, enemy);
    }
}

template <class Type>
std::vector<Rect> boxes_of(const World& world) {
    std::vector<Rect> boxes;
    for (const Type* object : world.all<Type>()) {
        boxes.push_back(object->bounds());
    }
    return boxes;
}

}  // namespace

std::vector<Boxset> make_scene(std::string_view name, int count, std::uint64_t seed) {
    const int lasers = count;
    count = std::max(count, 25);

    Random random(seed);
    std::vector<Vec2> clusters(16);
    for (Vec2& centre : clusters) {
        centre = {random.real(0, 1), random.real(0, 1)};
    }

    Boxset now;
    for (int box = 0; box < count; ++box) {
        now.enemies.push_back(Rect::at(place_in(name, count, random, clusters), enemy));
        now.lasers.push_back(Rect::at(place_in(name, count, random, clusters), laser));
    }
    now.lasers.resize(static_cast<std::size_t>(lasers));
    if (name == "mixed_sizes") {
        mix_sizes(now.enemies, random);
        mix_sizes(now.lasers, random);
    }

    std::vector<Boxset> ticks(static_cast<std::size_t>(std::clamp(1'000'000 / count, 8, 32)));
    for (Boxset& tick : ticks) {
        tick = now;
        for (Rect& box : now.enemies) {
            box = Rect::at(box.top_left() + Vec2{0, 1}, box.size());
        }
        for (Rect& box : now.lasers) {
            box = Rect::at(box.top_left() - Vec2{0, 7.5F}, box.size());
        }
    }
    return ticks;
}

std::vector<Boxset> boss_scene(std::uint64_t seed) {
    GameOptions options{.mode = &kind_named("campaign", all_modes()),
                        .seed = seed,
                        .players = 2,
                        .stages = load_campaign(assets_folder(), Difficulty::normal)};
    const auto world = new_game(starting_at(options, fresh_start(options, {4, 3})));

    std::vector<Boxset> ticks;
    for (Autopilot pilot(Skill::expert, seed); ticks.size() < boss_ticks;) {
        world->step(pilot(*world));
        if (world->tick() > seconds(4)) {
            ticks.push_back({boxes_of<Enemy>(*world), boxes_of<Laser>(*world)});
        }
    }
    return ticks;
}

}  // namespace starsweep
