#include "starsweep/game/modes/runner/terrain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "starsweep/game/modes/runner/obstacle.hpp"
#include "starsweep/game/modes/runner/runner.hpp"

namespace starsweep {
namespace {

constexpr float starting_speed = per_second(300);
constexpr float top_speed = per_second(840);
constexpr float gain = per_second(per_second(2));
constexpr double pixels_a_metre = 20;

constexpr ObstacleKind rock{"runner-rock", {26, 25}, 0, {30, 28}};
constexpr ObstacleKind slab{"runner-slab", {48, 31}, 0, {52, 34}};
constexpr ObstacleKind mast{"runner-mast", {14, 62}, 0, {18, 64}};

// A crater's box reaches just above the ground, so only wheels that are down meet it.
constexpr ObstacleKind pothole{"runner-crater-small", {22, 24}, -21, {48, 24}};
constexpr ObstacleKind crater{"runner-crater", {38, 24}, -21, {64, 24}};
constexpr ObstacleKind chasm{"runner-crater-wide", {58, 24}, -21, {84, 24}};

// This one is passed by keeping down.
constexpr ObstacleKind low_saucer{"alien-saucer", {50, 20}, 62, {60, 26}};

// What comes together, to be cleared in one jump; from the easiest to the hardest.
struct Group {
    const ObstacleKind* first;
    const ObstacleKind* second = nullptr;
};
constexpr std::array<Group, 13> groups{{
    {&rock},
    {&spire},
    {&pothole},
    {&slab},
    {&crater},
    {&mast},
    {&low_saucer},
    {&chasm},
    {&rock, &rock},
    {&low_saucer},
    {&pothole, &spire},
    {&slab, &rock},
    {&mast, &crater},
}};
constexpr float gap_in_a_group = 22;

// From the middle of one group to the middle of the next. It is never less than a whole jump, so
// a jump that is centred on each clears them all.
constexpr float shortest_interval = jump_time + milliseconds(90);
constexpr float longest_slack = milliseconds(900);
constexpr float widest_half_group = 60;

}  // namespace

Terrain::Terrain(bool rough)
    : GameObject(type, {}, {}),
      rough_(rough),
      speed_(starting_speed),
      next_at_(starting_speed * seconds(2)) {}

void Terrain::update(World& world) {
    speed_ = rough_ ? std::min(speed_ + gain, top_speed) : speed_;
    travelled_ += speed_;
    if (rough_ && travelled_ >= next_at_) {
        add_obstacles(world);
    }
}

void Terrain::add_obstacles(World& world) {
    const float hardness = (speed_ - starting_speed) / (top_speed - starting_speed);
    const auto unlocked =
        std::min<std::int64_t>(3 + static_cast<std::int64_t>(hardness * 46), std::ssize(groups));
    const Group& group = groups.at(static_cast<std::size_t>(world.random().whole(0, unlocked - 1)));

    const float width = group.first->hitbox.width +
                        (group.second != nullptr ? gap_in_a_group + group.second->hitbox.width : 0);
    const float left = world.field().width + 2 * widest_half_group - width / 2;
    world.spawn<Obstacle>(*group.first, left, false);
    if (group.second != nullptr) {
        world.spawn<Obstacle>(*group.second, left + width - group.second->hitbox.width, false);
    }

    const float slack = world.random().real(0, longest_slack) * (1 - 0.9F * hardness);
    next_at_ = travelled_ + speed_ * (shortest_interval + slack);
}

void Terrain::draw(Canvas& canvas) const {
    const auto strip = [&](std::string_view name, float top, float bottom, double nearness) {
        canvas.scenery(
            {name, {0, top, runner_field.width, bottom}, travelled_ * nearness, speed_ * nearness});
    };
    strip("runner-far", ground_level - 400.0F / 3, ground_level, 0.05);
    strip("runner-near", ground_level - 700.0F / 9, ground_level, 0.22);
    strip("runner-ground", ground_level, runner_field.height, 1);

    canvas.gauge({"SPEED",
                  static_cast<std::int64_t>(speed_ * ticks_per_second / pixels_a_metre * 3.6),
                  "KM/H", speed_ / top_speed});
    constexpr double milestone = 1000;
    const double metres = travelled_ / pixels_a_metre;
    canvas.gauge({"DISTANCE", static_cast<std::int64_t>(metres / 10) * 10, "M",
                  static_cast<float>(std::fmod(metres, milestone) / milestone)});
}

}  // namespace starsweep
