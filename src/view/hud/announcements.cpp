#include "starsweep/view/hud/announcements.hpp"

#include <cmath>

#include <fmt/format.h>

#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/modes/endless/upgrade_choice.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr float banner_y = 360;
constexpr float warning_seconds = 2.6F;

void draw_stage_name(const Pen& hud, const Layout& layout, const Stage& stage, float age) {
    const float opacity = ramp(age, 0.1F, 0.4F) * ramp(age, 2.1F, 1.7F);
    if (opacity > 0 && !stage.unit.empty()) {
        const bool final = stage.number == stage.last && stage.last > 1;
        draw_banner(hud.faded(opacity), layout,
                    final ? fmt::format("FINAL {}", stage.unit)
                          : fmt::format("{} {}", stage.unit, stage.number),
                    capitals(stage.name), final ? palette::amber : palette::cyan);
    }
}

// It throbs in time with the siren, which is well under three times a second.
void draw_warning(const Pen& hud, const Layout& layout, const World& world, float age) {
    const Boss* boss = boss_in(world);
    const Rect field = layout.hud_field();
    const float throb = 0.8F + 0.2F * std::cos(age * 7.85F);
    const Pen pen = hud.clipped(field).faded(
        ramp(age, 0, 0.15F) * ramp(age, warning_seconds, warning_seconds - 0.4F) * throb);

    draw_banner(pen, layout, "WARNING", boss != nullptr ? capitals(boss->kind().title) : "",
                palette::red);
    for (const float side : {-1.0F, 1.0F}) {
        const float slide = std::fmod(age * 60, 30.0F) * side;
        draw_meter(pen, Rect::around({field.centre().x + slide, banner_y + side * 76}, {720, 14}),
                   24, 1, palette::red);
    }
}

}  // namespace

void draw_banner(const Pen& hud, const Layout& layout, std::string_view headline,
                 std::string_view detail, Colour colour) {
    const Rect field = layout.hud_field();
    const Pen pen = hud.clipped(field).moved({field.centre().x, banner_y});

    pen.faded(0.55F).fill(Rect::around({}, {field.width(), 124}), palette::night);
    for (const float edge : {-62.0F, 62.0F}) {
        pen.glow({colour, {field.width(), 5}, {0, edge}});
    }
    pen.glow({colour, {520, 110}, {0, -14}, 0.3F});
    pen.text(headline, {0, -15}, {.size = 54, .spacing = 7}, Align::centre);
    pen.text(detail, {0, 33},
             shrunk_to_fit(pen, detail, {.size = 20, .colour = colour, .spacing = 4},
                           field.width() - 30),
             Align::centre);
}

void draw_announcements(const Pen& hud, const Layout& layout, const World& world,
                        const Moment& moment) {
    const Director* director = world.first<Director>();
    if (director == nullptr || !director->warned()) {
        draw_stage_name(hud, layout, world.stage(), moment.since(world.stage().began, world));
    }

    if (const UpgradeChoice* offer = world.first<UpgradeChoice>();
        offer != nullptr && director != nullptr) {
        const Pen pen =
            hud.moved({0, -190}).faded(ramp(moment.since(*director->cleared(), world), 0, 0.4F));
        draw_banner(pen, layout, "UPGRADE",
                    fmt::format("FLY INTO ONE  ·  {}", offer->seconds_left()), palette::green);
    }
    if (director != nullptr && director->warned() &&
        moment.since(*director->warned(), world) < warning_seconds) {
        draw_warning(hud, layout, world, moment.since(*director->warned(), world));
    }
}

}  // namespace starsweep
