#include "starsweep/screens/play/ending_screen.hpp"

#include <algorithm>
#include <cmath>

#include "starsweep/screens/menus/credits_screen.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/field/backdrop.hpp"
#include "starsweep/view/field/title_scene.hpp"
#include "starsweep/view/hud/boss_portrait.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

// A player who is still firing must not skip it by accident.
constexpr float unskippable_seconds = 2;
constexpr float roll_speed = 66;
constexpr float roll_x = 300;

constexpr float cast_begins = 260;
constexpr float cast_pitch = 170;
constexpr float credit_pitch = 92;

float credits_begin(std::size_t cast) {
    return cast_begins + cast_pitch * static_cast<float>(cast) + 30;
}

float roll_ends(std::size_t cast) {
    return credits_begin(cast) + credit_pitch * static_cast<float>(credits.size()) + 340;
}

void draw_boss(const Pen& pen, const EnemyKind& boss) {
    draw_boss_portrait(pen, {190, cast_pitch - 16}, boss, boss.parts);
    pen.text(capitals(boss.title), {110, 0}, {.size = 22, .colour = palette::pale, .spacing = 2});
}

}  // namespace

EndingScreen::EndingScreen(Context& shared, const GameOptions& game) : Screen(shared) {
    for (std::size_t player = 0; player < game.players; ++player) {
        ship_sprites_.push_back(ship_of(game, player).look.sprites[player]);
    }
    for (const SharedStage& stage : load_campaign(context.host.assets(), game.difficulty)) {
        cast_.push_back(stage->entrances.back().wave->kind);
    }
}

void EndingScreen::on_command(Command command) {
    if (command >= Command::confirm && age_ > unskippable_seconds) {
        context.screens.pop();
    }
}

void EndingScreen::update(Duration elapsed) {
    constexpr float last_look = 5;
    age_ += in_seconds(elapsed);
    if (age_ > (roll_ends(cast_.size()) + page_size.height / 2) / roll_speed + last_look) {
        context.screens.pop();
    }
}

std::vector<Prompt> EndingScreen::prompts() {
    if (age_ < unskippable_seconds) {
        return {};
    }
    const std::string button = context.device == Device::pad ? context.host.label(Device::pad, "a")
                               : context.device == Device::mouse ? "Click here"
                                                                 : "Return";
    return {{{button}, "Results", [this] { context.screens.pop(); }}};
}

void EndingScreen::draw_scene(const Pen& window) const {
    // Upright, the roll has the whole width, and the rest of the scene is drawn in behind it.
    const Pen whole = context.page_pen(window);
    const Pen page = context.upright() ? whole.moved({-380, 110}) : whole;
    const Pen roll = context.upright() ? whole.moved({-20, 110}) : whole;
    draw_nebula(page, "title");
    draw_stars(page, page.reach(), age_ * 2, 2);

    // The freed star rises over home.
    const float dawn = ease_both(age_ / 14);
    const Vec2 sun{800, 330 - 120 * dawn};
    page.glow({0xff9a40, {900, 900}, sun, 0.25F + 0.5F * dawn});
    page.glow({0xfff0d0, {260, 260}, sun});
    page.glow({palette::white, {130, 130}, sun});
    page.glow({0xffd9a0, {900, 12}, sun, dawn});
    draw_planet(page, "title", {860, 640}, 1467);

    draw_ships(page);
    roll.faded(0.5F).fill({roll_x - 290, roll.reach().top, roll_x + 290, roll.reach().bottom},
                          palette::night);
    draw_roll(roll);
}

void EndingScreen::draw_ships(const Pen& page) const {
    Vec2 at{750, 900 - 420 * ease_out(age_ / 6)};
    for (const std::string_view sprite : ship_sprites_) {
        const Pen pen =
            page.moved(at + Vec2{8 * std::sin(age_ * 0.9F + at.x), 6 * std::sin(age_ * 1.3F)})
                .scaled(1.5F);
        for (const float side : {-14.0F, 14.0F}) {
            pen.flame({side, 36}, {8.5F, 100 + 5 * std::round(std::sin(age_ * 57 + side))}, 0,
                      false);
        }
        pen.sprite({sprite, {96, 96}});
        at = at + Vec2{130, 80};
    }
}

void EndingScreen::draw_roll(const Pen& page) const {
    const float last = roll_ends(cast_.size());
    const Pen roll = page.moved(
        {roll_x, std::max(page_size.height - roll_speed * age_, page_size.height / 2 - last)});

    draw_logo(roll, {0, 40}, 500);
    roll.text("YOU SWEPT AWAY", {0, 150}, label_style.in(palette::cyan), Align::centre);
    for (std::size_t index = 0; index < cast_.size(); ++index) {
        draw_boss(roll.moved({-110, cast_begins + cast_pitch * static_cast<float>(index)}),
                  cast_[index]);
    }

    float y = credits_begin(cast_.size());
    for (const auto& [role, names] : credits) {
        roll.text(role, {0, y}, label_style.in(palette::cyan), Align::centre);
        roll.text(names, {0, y + 27},
                  shrunk_to_fit(roll, names, body_style.in(palette::white), 550), Align::centre);
        y += credit_pitch;
    }
    roll.text("THANK YOU FOR PLAYING", {0, last},
              {.size = 32, .colour = palette::amber, .spacing = 4}, Align::centre);
}

}  // namespace starsweep
