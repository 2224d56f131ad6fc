#include "starsweep/game/coach.hpp"

#include <algorithm>

#include "starsweep/engine/world.hpp"
#include "starsweep/game/boss.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/game/stage_plan.hpp"

namespace starsweep {
namespace {

// With this many bullets about, it is time to hear of bombs.
constexpr int crowd_of_bullets = 30;

void teach(World& world, std::string_view line) {
    if (!line.empty()) {
        world.first<Coach>()->teach(line);
    }
}

template <class Message>
void teach_on(World& world, std::string_view line) {
    world.events().on<Message>([&world, line](const Message&) { teach(world, line); });
}

}  // namespace

void Coach::update(World& world) {
    saying_ = saying_ && world.tick() < began_ + advice_time;

    if (!saying_ && said_ < lines_.size()) {
        saying_ = true;
        began_ = world.tick();
        ++said_;
        world.events().emit(AdviceGiven{});
    }
}

void Coach::teach(std::string_view line) {
    if (std::ranges::find(lines_, line) == lines_.end()) {
        lines_.push_back(line);
    }
}

void add_coach(World& world) {
    world.spawn<Coach>().teach("Fly with {move} and hold {fire} to fire.");

    teach_on<BulletFired>(world,
                          "Only your core can be hit. Hold {focus} to see it and fly slowly.");
    teach_on<EnemyCharging>(world, "A dotted line warns of a dive. Step off it.");
    teach_on<MultiplierRose>(world, "Quick kills build a chain that multiplies your points.");
    teach_on<Grazed>(world, "A near miss is a graze. It keeps your chain alive.");
    teach_on<PowerUpAppeared>(world, "Green pickups are yours. Fly close and they come to you.");
    teach_on<HeroHurt>(world, "Press {bomb} the instant you are hit, and the ship is saved.");
    teach_on<ShipEarned>(world, "Every 200,000 points earn a ship.");

    EventEmitter& events = world.events();
    events.on<PowerUpCollected>(
        [&world](const auto& caught) { teach(world, caught.power_up.kind().advice); });
    events.on<WaveBegan>([&world](const WaveBegan& start) {
        teach(world, start.wave.say);
        if (!start.wave.kind.phases.empty() && !start.wave.kind.parts.empty()) {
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
