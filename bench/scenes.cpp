#include "scenes.hpp"

#include <algorithm>
#include <cmath>

#include "starsweep/core/random.hpp"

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

}  // namespace

std::vector<Boxset> make_scene(std::string_view name, int count, std::uint64_t seed) {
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
    if (name == "mixed_sizes") {
        mix_sizes(now.enemies, random);
        mix_sizes(now.lasers, random);
    }

    std::vector<Boxset> ticks(static_cast<std::size_t>(std::clamp(100'000 / count, 4, 32)));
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

}  // namespace starsweep
