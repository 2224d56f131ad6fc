#include "starsweep/view/hud/boss_card.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/hud/boss_portrait.hpp"
#include "starsweep/view/hud/hud_card.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Colour brass = 0xe0b050;

std::vector<Part> unbroken_parts(const World& world, const Boss& boss) {
    std::vector<Part> parts;
    for (const ObjectId id : boss.origin().parts) {
        if (const Enemy* part = world.find<Enemy>(id)) {
            parts.push_back(*part->motion().mount());
        }
    }
    return parts;
}

// How much is left of each breakable part: those that last, and those of this phase that still
// live.
std::vector<float> health_of_parts(const World& world, const Boss& boss) {
    std::vector<float> shares;
    for (std::size_t index = 0; index < boss.origin().parts.size(); ++index) {
        const Enemy* part = world.find<Enemy>(boss.origin().parts[index]);
        if (part != nullptr && !is_armour(*part)) {
            shares.push_back(
                fraction_of(part->health(), part->origin().scaling.health(part->kind().health)));
        } else if (index < boss.kind().parts.size() && boss.kind().parts[index].kind->health > 0) {
            shares.push_back(0);
        }
    }
    return shares;
}

void draw_parts(const Card& card, const World& world, const Boss& boss) {
    const float room = card.width() * 0.56F;
    draw_boss_portrait(card.pen.moved({card.left + room / 2, card.middle + 6}), {room, 104},
                       boss.kind(), unbroken_parts(world, boss));

    const std::vector<float> shares = health_of_parts(world, boss);
    const float left = card.left + room + 14;
    const float pitch =
        std::min(90 / static_cast<float>(std::max<std::size_t>(shares.size(), 1)), 22.0F);

    float y = card.middle - 24;
    card.pen.text(shares.empty() ? "" : "PARTS", {left, y - 16}, label_style);
    for (const float share : shares) {
        draw_meter(card.pen, {left, y, card.right, y + std::min(pitch * 0.6F, 8.0F)},
                   card.wide() ? 8 : 5, share, brass);
        y += pitch;
    }
}

}  // namespace

void draw_boss_card(const Pen& pen, const Rect& area, const World& world, const Boss& boss) {
    const std::size_t phases = boss.kind().phases.size();
    const std::string name = capitals(boss.kind().title.empty() ? "Boss" : boss.kind().title);
    const Card card(pen, area,
                    fmt::format("PHASE {}/{}", std::min(boss.phase() + 1, phases), phases),
                    palette::red);

    const Ticks left = (boss.time_left() + ticks_per_second - 1) / ticks_per_second;
    const TextStyle clock{.size = 17, .colour = left <= 5 ? palette::red : palette::pale};
    card.meter(boss.health_left(), palette::red);
    if (area.height() < 200) {
        card.headline(fmt::format("{}  {} s", name, left), 20);
        return;
    }

    pen.text(fmt::format("{} s", left), {card.right, card.header}, clock, Align::right);
    pen.text(name, {card.left, card.header + 28},
             shrunk_to_fit(pen, name, {.size = 24, .spacing = 1}, card.width()));
    pen.text("HULL", {card.left, card.footer - 20}, label_style);
    pen.text(fmt::format("{:.0f}%", std::ceil(boss.health_left() * 100)),
             {card.right, card.footer - 20}, {.size = 17, .colour = 0xff8f73}, Align::right);
    draw_parts(card, world, boss);
}

}  // namespace starsweep
