// Catch: be under each thing that falls. The file is not named "catch", which is a word of C++.
#include <algorithm>
#include <array>
#include <string_view>

#include "starsweep/core/event_emitter.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/avatar.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/catch/catcher.hpp"
#include "starsweep/game/modes/catch/chute.hpp"
#include "starsweep/game/modes/catch/item.hpp"
#include "starsweep/game/rules/hints.hpp"

namespace starsweep::modes {
namespace {

constexpr float item_speed = per_second(120);
constexpr float effect_scale = 0.42F;

void lose_life(World& world, const Item& cause, std::string_view sound, const Blast& blast) {
    world.lose_life();
    world.spawn<Explosion>(
        Vec2{cause.centre().x, std::min(cause.centre().y, catch_field.height - 8)}, blast,
        world.tick());
    world.events().emit(LifeLost{cause, sound});
    if (world.lives() == 0) {
        world.finish(Outcome::lost, "OUT OF CHANCES");
    }
}

// The boxes go on overlapping for many ticks, and only the first of them counts.
void catch_item(World& world, Item& item) {
    if (!item.take()) {
        return;
    }

    const int points = item.kind().points;
    if (points == 0) {
        return lose_life(world, item, "hero-hit",
                         {.diameter = 190, .shard = "shard-crimson", .scale = effect_scale});
    }

    explode(world, item,
            {.diameter = 130,
             .colour = points > 1 ? 0xffc53dU : 0x4df08aU,
             .points = points,
             .scale = effect_scale});
    for (int point = 0; point < points; ++point) {
        world.add_score(1);
        world.events().emit(PointScored{item, points > 1 ? "catch-gold" : "catch"});
    }
}

void set_up(World& world, const GameOptions& options) {
    world.spawn<Catcher>();
    if (options.pure) {
        world.spawn<Item>(crate, Vec2{0, 0}, item_speed, true);
    } else {
        world.spawn<Chute>();
    }
    world.spawn<Hints>(0.55F).teach(options.pure
                                        ? "Move with {move}, and catch the crate."
                                        : "Move with {move}. Catch every crate, and no mine.",
                                    0);
    world.begin_stage(
        {.backdrop = "catch", .music = "catch", .life_sprite = options.pure ? "" : "catch-tug"});

    let_players_steer(world);
    world.watch<Catcher, Item, CollisionCatcherItem>(overlaps);

    EventEmitter& events = world.events();
    events.on<CollisionCatcherItem>(
        [&world](const CollisionCatcherItem& meeting) { catch_item(world, meeting.item); });
    if (!options.pure) {
        events.on<ItemFell>([&world](const ItemFell& fall) {
            if (fall.item.kind().precious) {
                lose_life(world, fall.item, "catch-miss",
                          {.diameter = 170, .colour = 0xff5a4a, .scale = effect_scale});
            }
        });
    }
}

constexpr std::array<Tip, 4> tips{{
    {"catch-tug", "Get under it", "Any overlap is a catch. The salvage falls ever faster."},
    {"catch-crate", "Catch every crate",
     "Each is a point, and each can be reached. Three misses end the game."},
    {"catch-mine", "Leave the mines", "Catching one counts as a miss."},
    {"catch-gold", "Gold is a gamble", "It is worth five, and costs nothing to let fall."},
}};

}  // namespace

extern const Mode catch_game{
    .name = "catch",
    .title = "Catch",
    .summary = "Catch falling salvage with a tug, and leave the mines.",
    .tips = tips,
    .firing = "",
    .field = catch_field,
    .arcade = true,
    .choices = {Choice::pure},
    .set_up = set_up,
};

}  // namespace starsweep::modes
