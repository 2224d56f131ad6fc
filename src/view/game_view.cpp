#include "starsweep/view/game_view.hpp"

#include <cmath>

#include <fmt/core.h>

#include "starsweep/view/backdrop.hpp"
#include "starsweep/view/danger.hpp"
#include "starsweep/view/easing.hpp"
#include "starsweep/view/hud.hpp"
#include "starsweep/view/light_recipes.hpp"
#include "starsweep/view/palette.hpp"

namespace starsweep {
namespace {

// Between two waves the ship races ahead: it covers this many seconds of cruising in this time.
constexpr float warp_distance = 22;
constexpr float warp_seconds = 2.4F;

void draw_sky(const Pen& hud, const Layout& layout, const World& world, const Presentation& shown) {
    const Stage& wave = world.stage();
    const float warp =
        wave.number > 1 ? ramp(shown.moment.since(wave.began, world), 0, warp_seconds) : 1;
    const float warps_made = static_cast<float>(wave.number - 2) + ease_both(warp);
    const float speed = 1 + warp_distance / warp_seconds * 6 * warp * (1 - warp);
    const Rect field = layout.hud_field();

    draw_stars(hud.clipped(field), field, shown.moment.time(world) + warp_distance * warps_made,
               speed);
    draw_planet(hud, shown.theme, {field.right - 170, 575}, 760);
}

// Dims what is outside the field, and marks its edges with rails.
void draw_frame(const Pen& hud, const Layout& layout) {
    const Rect field = layout.hud_field();
    const Rect all = hud.reach();
    const Pen shade = hud.faded(0.5F);
    shade.fill({all.left, all.top, all.right, field.top}, palette::night);
    shade.fill({all.left, field.bottom, all.right, all.bottom}, palette::night);
    shade.fill({all.left, field.top, field.left, field.bottom}, palette::night);
    shade.fill({field.right, field.top, all.right, field.bottom}, palette::night);

    constexpr float rail = 8;
    for (const float left : {field.left - rail, field.right}) {
        hud.fill({left, field.top, left + rail, field.bottom}, 0x13233f);
        for (const float top : {field.top + 40, field.bottom - 110}) {
            hud.fill(Rect::at({left + 3, top}, {2, 70}), palette::cyan);
        }
    }
    hud.outline({field.left - 1, field.top - 1, field.right + 1, field.bottom + 1}, 0x3f74a8);
}

void draw_danger(const Pen& hud, const Layout& layout, const World& world, const Moment& moment) {
    const Rect field = layout.hud_field();
    const auto throb = static_cast<float>(0.75 + 0.25 * std::sin(moment.time(world) * 6.28));
    constexpr float height = 110;

    hud.faded(danger(world) * throb * 0.8F)
        .picture({.recipe = recipes::horizon,
                  .width = hud.pixels(field.width()),
                  .height = hud.pixels(height),
                  .colour = 0xff3020},
                 {field.centre().x, field.bottom - height / 2}, Blend::add);
}

void draw_wave_banner(const Pen& hud, const Layout& layout, const World& world,
                      const Moment& moment) {
    const Stage& wave = world.stage();
    const float age = moment.since(wave.began, world);
    const float opacity = ramp(age, 0.1F, 0.4F) * ramp(age, 2.1F, 1.7F);

    if (opacity > 0 && wave.last > 1) {
        const bool final = wave.number == wave.last;
        draw_banner(hud.faded(opacity), layout,
                    final ? "FINAL WAVE" : fmt::format("WAVE {}", wave.number), wave.name,
                    final ? palette::amber : palette::cyan);
    }
}

}  // namespace

Pen field_pen(const Pen& window, const Layout& layout) {
    return window.clipped(layout.field())
        .moved(layout.field().top_left())
        .scaled(layout.field_scale());
}

Pen hud_pen(const Pen& window, const Layout& layout) {
    return window.moved(layout.field().top_left()).scaled(layout.hud_scale());
}

void draw_game(const Pen& window, const Layout& layout, const World& world,
               const Presentation& presentation) {
    const Pen hud = hud_pen(window, layout);

    draw_nebula(window, presentation.theme);
    draw_sky(hud, layout, world, presentation);
    draw_frame(hud, layout);
    draw_danger(hud, layout, world, presentation.moment);
    draw_wave_banner(hud, layout, world, presentation.moment);
    draw_objects(field_pen(window, layout), world, presentation.moment, presentation.comfort);
    draw_hud(hud, layout, world, presentation.best);
}

void draw_banner(const Pen& hud, const Layout& layout, std::string_view headline,
                 std::string_view detail, Colour colour) {
    const Rect field = layout.hud_field();
    const Pen pen = hud.clipped(field).moved({field.centre().x, 360});

    pen.faded(0.55F).fill(Rect::around({}, {field.width(), 124}), palette::night);
    for (const float edge : {-62.0F, 62.0F}) {
        pen.glow({colour, {field.width(), 5}, {0, edge}});
    }
    pen.glow({colour, {520, 110}, {0, -14}, 0.3F});
    pen.text(headline, {0, -15}, {.size = 54, .spacing = 7}, Align::centre);
    pen.text(detail, {0, 33}, {.size = 20, .colour = colour, .spacing = 4}, Align::centre);
}

}  // namespace starsweep
