#include "starsweep/view/sound/sound_cues.hpp"

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

// A ring of twenty bullets is one sound, and a stream of hits is a rattle and not a roar.
constexpr Ticks soonest_repeat = milliseconds(55);

// The end of one with this much health is louder.
constexpr int large_health = 100;

std::string_view explosion_of(const EnemyKind& kind) {
    if (!kind.sound.empty()) {
        return kind.sound;
    }
    return kind.is_boss()                ? "explosion-boss"
           : kind.health >= large_health ? "explosion-large"
                                         : "explosion";
}

// From -1 at the field's left edge, through 0, to 1 at its right.
float pan_for(float x, float field_width) {
    return 2 * x / field_width - 1;
}

}  // namespace

SoundCues::SoundCues(World& world, Play play)
    : world_(world), play_(std::move(play)), listening_(world.events()) {
    listen_to_shots();
    listen_to_fighting();
    listen_to_rewards();
    listen_to_progress();
}

void SoundCues::listen_to_shots() {
    listening_.on<LaserFired>(
        [this](const LaserFired& shot) { play_at(shot.hero.ship().weapon.sound, shot.hero); });
    listening_.on<EnemyKilled>(
        [this](const EnemyKilled& kill) { play_at(explosion_of(kill.enemy.kind()), kill.enemy); });
}

void SoundCues::play_at(std::string_view name, const GameObject& object) {
    const auto [last, first_time] = last_played_.try_emplace(name);
    if (first_time || std::abs(world_.tick() - last->second) >= soonest_repeat) {
        last->second = world_.tick();
        play_({name, pan_for(object.centre().x, world_.field().width)});
    }
}

}  // namespace starsweep
