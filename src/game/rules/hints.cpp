#include "starsweep/game/rules/hints.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {
namespace {

constexpr Ticks time_to_read = milliseconds(2400);
constexpr Ticks longest_queue = seconds(3);

// With this many bullets about, it is time to hear of bombs.
constexpr int crowd_of_bullets = 30;

void teach(World& world, std::string_view line) {
    world.first<Hints>()->teach(line, world.tick());
}

template <class Message>
void teach_on(World& world, std::string_view line) {
    world.events().on<Message>([&world, line](const Message&) { teach(world, line); });
}

}  // namespace

void Hints::update(World& world) {
    const Ticks now = world.tick();
    if (now >= current_.since + advice_time) {
        current_ = {};
    }

    std::erase_if(waiting_,
                  [now](const Advice& advice) { return now > advice.since + longest_queue; });
    const bool may_move_on =
        current_.line.empty() || (!current_.urgent && now >= current_.since + time_to_read);
    if (!waiting_.empty() && (may_move_on || waiting_.front().urgent)) {
        current_ = {waiting_.front().line, now, waiting_.front().urgent};
        said_.push_back(current_.line);
        waiting_.erase(waiting_.begin());
        world.events().emit(AdviceGiven{});
    }
}

void Hints::teach(std::string_view line, Ticks now, bool urgent) {
    const bool known = std::ranges::find(said_, line) != said_.end() ||
                       std::ranges::find(waiting_, line, &Advice::line) != waiting_.end();
    if (!line.empty() && (urgent || !known)) {
        waiting_.insert(urgent ? waiting_.begin() : waiting_.end(), {line, now, urgent});
    }
}

void add_hints(World& world, const GameOptions& options) {
    world.spawn<Hints>().teach(options.players > 1 ? "1P: {move} {fire}     2P: {move2} {fire2}"
                                                   : "Fly with {move} and hold {fire} to fire.",
                               0, true);

    teach_on<BulletFired>(world,
                          "Only your core can be hit. Hold {focus} to see it and fly slowly.");
    teach_on<EnemyCharging>(world, "A dotted line warns of a dive. Step off it.");
    teach_on<MultiplierRose>(world, "Quick kills build a chain that multiplies your points.");
    teach_on<Grazed>(world, "A near miss is a graze. It keeps your chain alive.");
    teach_on<PowerUpAppeared>(world, "Green pickups are yours. Fly close and they come to you.");
    teach_on<HeroHurt>(world, "Press {bomb} the instant you are hit, and the ship is saved.");
    teach_on<ShipEarned>(world, "Points earn ships, each further apart than the last.");

    EventEmitter& events = world.events();
    events.on<PowerUpCollected>(
        [&world](const auto& caught) { teach(world, caught.power_up.kind().advice); });
    events.on<EnemyLaunched>(
        [&world](const EnemyLaunched& launch) { teach(world, launch.enemy.kind().advice); });
    events.on<HeroStranded>([&world](const HeroStranded&) {
        world.first<Hints>()->teach("Stay inside the ring to rescue your partner.", world.tick(),
                                    true);
    });
    events.on<WaveBegan>([&world](const WaveBegan& start) {
        world.first<Hints>()->teach(start.say, world.tick(), true);
        teach(world, start.wave.kind.advice);
        if (start.wave.kind.is_boss() && !start.wave.kind.parts.empty()) {
            teach(world, "Break its guns to silence them, before its time runs out.");
        }
    });
    events.on<TickEnded>([&world](const TickEnded&) {
        if (world.tick() % milliseconds(250) == 0 && world.count<Bullet>() >= crowd_of_bullets) {
            teach(world, "Cornered? Press {bomb} for a bomb. It clears every bullet.");
        }
    });
}

}  // namespace starsweep
