#include "starsweep/view/sound/sound_cues.hpp"

#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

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

void SoundCues::play_at(std::string_view name, const GameObject& object) const {
    play_({.name = name, .pan = pan_for(object.centre().x, world_.field().width), .limited = true});
}

}  // namespace starsweep
