#include "starsweep/view/field/title_scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "starsweep/core/direction.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/field/backdrop.hpp"

namespace starsweep {
namespace {

float wave(double time, double period) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * time / period));
}

// One of three lengths, so that a flame is only three pictures.
float flicker(double time) {
    return 1 + 0.05F * std::round(wave(time, 0.11));
}

// Each ship is drawn in the units of its sprite.

void draw_fighter(const Pen& page, Vec2 centre, float width, double time) {
    constexpr float heading = 34;
    const Vec2 drift = Vec2{wave(time, 5.3), wave(time, 3.9)} * (3 + width / 70);
    const Pen pen = page.moved(centre + drift).scaled(width / 96);

    pen.glow({palette::blue, {150, 150}, {}, 0.3F});
    for (const float side : {-1.0F, 1.0F}) {
        pen.flame(turned_by({side * 14, 35}, heading), {8.5F, 105 * flicker(time + side)}, heading,
                  false);
        pen.faded(0.55F).streak(turned_by({side * 45, 37}, heading), {0.6F, 110}, heading,
                                0x9fe8ff);
    }

    pen.sprite({.name = width > 200 ? "hero-large" : "hero", .size = {96, 96}, .degrees = heading});
    pen.glow({palette::cyan, {28, 28}, turned_by({0, 7}, heading), 0.7F + 0.25F * wave(time, 2)});
    for (const float side : {-1.0F, 1.0F}) {
        pen.glow({palette::cyan, {26, 26}, turned_by({side * 14, 39}, heading), 0.8F});
    }
}

void draw_enemy_fleet(const Pen& page, Vec2 centre, double time) {
    constexpr float heading = 30;
    const Pen pen = page.moved(centre + Vec2{0, 3 * wave(time, 7)}).scaled(0.425F);

    pen.glow({0xc03020, {780, 780}, {}, 0.4F});
    for (const float side : {-30.0F, 30.0F}) {
        pen.flame(turned_by({side, -134}, heading), {16, 86 * flicker(time + side)}, 180 + heading,
                  true);
    }
    pen.sprite({.name = "boss-hull", .size = {400, 400}, .degrees = heading});
    for (const Vec2 mount : {Vec2{-122, -6}, Vec2{122, -6}, Vec2{-70, 36}, Vec2{70, 36}}) {
        pen.sprite({"boss-turret", {88, 88}, turned_by(mount, heading), heading});
    }
    pen.glow({0xff5a20, {150, 150}, {}, 0.75F + 0.2F * wave(time, 1.7)});
    pen.glow({0xff9050, {350, 14}, {}, 0.8F});

    for (const Vec2 post : {Vec2{-306, -38}, Vec2{-278, 90}, Vec2{118, 268}, Vec2{-19, 259}}) {
        const Pen escort = pen.moved(post + Vec2{0, 7 * wave(time + post.x, 3)});
        escort.flame(turned_by({0, -16}, heading), {7, 52}, 180 + heading, true);
        escort.sprite({.name = "enemy-darter", .size = {62, 62}, .degrees = heading});
    }
}

}  // namespace

void draw_title_scene(const Pen& pen, double time) {
    // The picture keeps to the right of the window, however wide that is.
    const Rect reach = pen.reach();
    const Pen right = pen.moved({std::clamp(reach.right, 1040.0F, 1200.0F), 0});

    draw_nebula(pen, "title");
    draw_stars(pen, reach, time * 0.2, 0.2F);
    draw_planet(right, "title", {-250, 585}, 1467);

    const Vec2 sunrise{-502, 372};
    right.glow({0x3a90ff, {320, 320}, sunrise, 0.55F});
    right.glow({palette::white, {64, 64}, sunrise});
    right.glow({0x8fd8ff, {380, 8}, sunrise, 0.7F + 0.15F * wave(time, 4)});

    draw_enemy_fleet(right, {reach.right < 1100 ? -190.0F : -140.0F, 112}, time);
    draw_fighter(right, {reach.right < 1100 ? -150.0F : -110.0F, 540}, 92, time + 1.3);
    draw_fighter(right, {-590, 500}, 76, time + 2.9);
    draw_fighter(right, {-312, 402}, 310, time);
}

void draw_logo(const Pen& page, Vec2 centre, float width) {
    const Pen pen = page.moved(centre).scaled(width / 680);
    pen.glow({palette::blue, {820, 220}, {0, -14}, 0.4F});
    pen.sprite({.name = "logo", .size = {680, 120}});
    pen.glow({palette::cyan, {70, 70}, {334, 33}});
    pen.glow({palette::white, {150, 6}, {334, 33}, 0.8F});
}

}  // namespace starsweep
