// Which sound each of the game's other messages makes.
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy/boss.hpp"
#include "starsweep/game/enemy/wreck.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/view/field/danger.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

template <class Message>
void SoundCues::cue(std::string_view name) {
    listening_.on<Message>([this, name](const Message& message) {
        const auto& [source] = message;
        play_at(name, source);
    });
}

void SoundCues::listen_to_fighting() {
    cue<EnemyCharging>("enemy-charge");
    cue<BulletFired>("enemy-shot");
    cue<EnemyHurt>("enemy-hit");
    cue<WreckBurst>("explosion-large");
    cue<Grazed>("graze");
    cue<EnemyRammed>("explosion");
    cue<ShieldStruck>("shield-hit");

    listening_.on<Noise>([this](const Noise& noise) { play_at(noise.name, noise.source); });
    listening_.on<LifeLost>([this](const LifeLost& loss) { play_at(loss.sound, loss.source); });
    listening_.on<BombDropped>([this](const BombDropped& drop) {
        play_at(drop.hero.ship().weapon.bomb_sound, drop.hero);
    });
    listening_.on<EnemyLaunched>([this](const EnemyLaunched& launch) {
        play_at(launch.enemy.kind().engines.empty() ? "rock-break" : "missile-launch",
                launch.enemy);
    });
    listening_.on<PhaseEnded>(
        [this](const PhaseEnded& end) { play_at("explosion-large", end.boss); });
    listening_.on<HeroHurt>([this](const HeroHurt& hurt) {
        play_at(flying(world_, hurt.hero) ? "hero-hit" : "hero-destroyed", hurt.hero);
    });
}

void SoundCues::listen_to_rewards() {
    cue<HeroRescued>("revive");
    cue<PowerUpAppeared>("pickup-appears");
    cue<PowerRanOut>("power-down");

    listening_.on<PointScored>(
        [this](const PointScored& point) { play_at(point.sound, point.source); });
    listening_.on<UpgradeChosen>(
        [this](const UpgradeChosen& choice) { play_at("upgrade", choice.hero); });
    listening_.on<MultiplierRose>([this](const auto&) { play_({"chain"}); });
    listening_.on<ShipEarned>([this](const auto&) { play_({"pickup-ship"}); });
    listening_.on<PowerUpCollected>([this](const PowerUpCollected& caught) {
        const PowerUpKind& kind = caught.power_up.kind();
        play_at(kind.sound.empty() ? kind.asset : kind.sound, caught.power_up);
    });
}

void SoundCues::listen_to_progress() {
    listening_.on<StoryBegan>([this](const auto&) { play_({"story"}); });
    listening_.on<WaveBegan>([this](const WaveBegan& start) {
        if (start.wave.warning) {
            play_({"boss-warning"});
        }
    });
    listening_.on<AdviceGiven>([this](const auto&) { play_({"hint"}); });
    listening_.on<StageCleared>([this](const auto&) { play_({"wave-clear"}); });
    listening_.on<StageBegan>([this](const StageBegan&) { play_({"wave-clear"}); });
    listening_.on<GameEnded>([this](const GameEnded&) { play_({name_of(world_.outcome())}); });
    listening_.on<TickEnded>([this](const TickEnded&) { keep_time(); });
}

void SoundCues::keep_time() const {
    // A later wave is heard as it swoops in, after the fanfare for the one before.
    const Ticks entrance = world_.stage().began == 0 ? 0 : milliseconds(1500);
    if (world_.tick() == world_.stage().began + entrance) {
        play_({"wave-start"});
    }

    if (world_.tick() % seconds(1) == 0 && danger(world_) > 0) {
        play_({"danger"});
    }
}

}  // namespace starsweep
