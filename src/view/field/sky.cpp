#include "starsweep/view/field/sky.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include <fmt/format.h>

#include "starsweep/game/content/backdrops.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/field/backdrop.hpp"

namespace starsweep {
namespace {

// Between two stages the ship races ahead: it covers this many seconds of cruising in this time.
constexpr float warp_distance = 22;
constexpr float warp_seconds = 2.4F;

// A layer that is as large as the field.
void draw_layer(const Pen& pen, const Rect& field, std::string_view theme, std::string_view layer,
                float down = 0) {
    pen.picture({recipes::backdrop, fmt::format("backdrops/{}-{}.webp", theme, layer),
                 pen.pixels(field.width()), pen.pixels(field.height())},
                field.centre() + Vec2{0, down});
}

void draw_drift(const Pen& pen, const Rect& field, const Backdrop& theme, double time) {
    // In whole pixels, so that the two copies meet without a seam.
    const int height = pen.pixels(field.height());
    const auto fallen = static_cast<int>(
        std::fmod(std::max(time, 0.0) * theme.drift / campaign_field.height, 1.0) * height);
    for (const int down : {fallen, fallen - height}) {
        draw_layer(pen, field, theme.name, "drift", static_cast<float>(down) / pen.scale());
    }
}

// One stroke in each few seconds, at a moment of its own, which then dies away.
void draw_lightning(const Pen& pen, const Rect& field, const Backdrop& theme, double time) {
    constexpr double period = 2.6;
    constexpr int strokes = 3;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        draw_layer(pen.expecting(), field, theme.name, fmt::format("flash-{}", stroke));
    }

    Random random(static_cast<std::uint64_t>(std::max(time, 0.0) / period));
    const float age = static_cast<float>(std::fmod(time, period)) - random.real(0, 1.6F);
    draw_layer(pen.faded(age < 0 ? 0 : ramp(age, 0.6F, 0.05F)), field, theme.name,
               fmt::format("flash-{}", random.whole(0, strokes - 1)));
}

void draw_starfield(const Pen& pen, const Rect& field, const World& world, const Moment& moment) {
    const Stage& stage = world.stage();
    const float warp =
        stage.began > 0 ? ramp(moment.since(stage.began, world), 0, warp_seconds) : 1;
    const float warps_made = static_cast<float>(stage.number - 2) + ease_both(warp);
    const float speed = 1 + warp_distance / warp_seconds * 6 * warp * (1 - warp);
    draw_stars(pen, field, moment.time(world) + warp_distance * warps_made, speed);
}

}  // namespace

void draw_sky(const Pen& hud, const Rect& field, const World& world, const Moment& moment,
              const Comfort& comfort) {
    const Pen pen = hud.clipped(field);
    const std::string_view name = world.stage().backdrop;
    const Backdrop theme = backdrop_named(name);

    if (theme.still) {
        draw_stars(pen, field, 0, 0);
    } else {
        draw_starfield(pen, field, world, moment);
    }

    if (theme.planet) {
        return draw_planet(hud, name, {field.right - 170, field.bottom - 145}, 760);
    }
    draw_layer(pen, field, name, "landmark");

    if (theme.lightning && comfort.flashes) {
        draw_lightning(pen, field, theme, moment.time(world));
    }
    if (theme.drift > 0) {
        draw_drift(pen, field, theme, moment.time(world));
    }
}

}  // namespace starsweep
