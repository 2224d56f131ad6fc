#include "starsweep/view/game_view.hpp"

#include <cmath>

#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/light_recipes.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/field/backdrop.hpp"
#include "starsweep/view/field/danger.hpp"
#include "starsweep/view/field/forecast.hpp"
#include "starsweep/view/field/sky.hpp"
#include "starsweep/view/hud/announcements.hpp"
#include "starsweep/view/hud/debriefing_view.hpp"
#include "starsweep/view/hud/hud.hpp"

namespace starsweep {
namespace {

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

void draw_hud(const Pen& hud, const Layout& layout, const World& world,
              const Presentation& presentation, std::span<const Gauge> gauges) {
    if (const auto column = layout.left_column()) {
        hud.sprite({.name = "logo",
                    .size = {column->width() * 1.05F, 56},
                    .offset = {column->centre().x, 43}});
    }
    const Pen cards = hud.scaled(layout.strip_scale());
    if (const auto bar = layout.slim_bar()) {
        draw_slim_hud(cards, *bar, world);
    } else if (world.stage().hud == Hud::fleet) {
        draw_stage_hud(cards, layout, world, presentation.best);
    } else {
        draw_wave_hud(cards, layout, world, presentation.best, gauges, presentation.tips);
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

    draw_nebula(window, world.stage().backdrop);
    draw_sky(hud, layout.hud_field(), world, presentation.moment, presentation.comfort);
    // A new sky fades in, which also gives its pictures time to be made.
    if (world.stage().new_sky) {
        window.faded(ramp(presentation.moment.since(world.stage().began, world), 1.2F, 0.4F))
            .fill(window.reach(), 0);
    }
    draw_frame(hud, layout);
    draw_danger(hud, layout, world, presentation.moment);
    if (presentation.hud) {
        draw_announcements(hud, layout, world, presentation.moment);
    }
    if (presentation.underlay) {
        presentation.underlay(hud);
    }
    expect_what_is_coming(field_pen(window, layout), world);
    const std::vector<Gauge> gauges =
        draw_objects(field_pen(window, layout), world, presentation.moment, presentation.comfort);
    if (presentation.hud) {
        draw_debriefing(hud, layout, world, presentation.moment);
        draw_hud(hud, layout, world, presentation, gauges);
    }
}

}  // namespace starsweep
