#include "starsweep/view/field/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "starsweep/core/random.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"

namespace starsweep {
namespace {

struct Depth {
    float stars_per_screen;
    float speed;
    float size;
    float opacity;
    bool sparkles;
};

constexpr std::array<Depth, 4> depths{{
    {90, 14, 3.5F, 0.75F, false},
    {44, 32, 5, 0.9F, false},
    {7, 22, 15, 0.7F, true},
    {16, 130, 4, 0.55F, false},
}};

constexpr float screen_area = 960 * 720;
constexpr Colour starlight = 0xcfe6ff;

void draw_star(const Pen& pen, const Depth& depth, float speed) {
    // Lengths come in steps, so that there are few pictures to keep.
    const float smear = std::floor(depth.speed * speed / 100) * 9;
    if (smear > 0) {
        pen.streak({}, {depth.sparkles ? 1.4F : 0.9F, smear}, 180, starlight);
    }

    if (depth.sparkles) {
        pen.glow({0x6aa8ff, {depth.size, depth.size}});
        pen.glow({starlight, {depth.size * 1.4F, 3}});
        pen.glow({starlight, {3, depth.size * 1.4F}});
    } else {
        pen.glow({starlight, {depth.size, depth.size}});
    }
}

}  // namespace

void draw_nebula(const Pen& pen, std::string_view theme) {
    const Rect area = pen.reach();
    pen.picture({recipes::backdrop, fmt::format("backdrops/{}.jpg", theme),
                 pen.pixels(area.width()), pen.pixels(area.height())},
                area.centre(), Blend::copy);
}

void draw_stars(const Pen& pen, const Rect& area, double distance, float speed) {
    // The same seed gives the same stars each frame, so nothing needs to be remembered.
    Random random(7);

    for (const Depth& depth : depths) {
        const int count =
            static_cast<int>(depth.stars_per_screen * area.width() * area.height() / screen_area);

        for (int star = 0; star < count; ++star) {
            const float x = random.real(area.left, area.right);
            const float start = random.real(0, area.height());
            const float brightness = random.real(0.45F, 1);
            const double fallen = start + distance * depth.speed * (0.6F + 0.4F * brightness);
            const auto y = static_cast<float>(area.top + std::fmod(fallen, area.height()));

            draw_star(pen.moved({x, y}).faded(depth.opacity * brightness), depth, speed);
        }
    }
}

void draw_planet(const Pen& pen, std::string_view theme, Vec2 centre, float width) {
    const int size = pen.pixels(width);
    pen.picture({recipes::file, fmt::format("backdrops/{}-landmark.webp", theme), size, size},
                centre);
}

}  // namespace starsweep
