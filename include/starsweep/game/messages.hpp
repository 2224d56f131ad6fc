// The messages of the shooting games.
#pragma once

#include <string_view>

namespace starsweep {

class Aura;
class Beam;
class Boss;
class Bullet;
class Enemy;
class GameObject;
class GrazeBox;
class Hero;
class Laser;
class Link;
class UpgradeChoice;
class PowerUp;
class Wreck;
struct PowerUpKind;
struct Wave;

// Two boxes have met. The rules decide what follows.

struct CollisionEnemyHero {
    Enemy& enemy;
    Hero& hero;
};

struct CollisionEnemyLaser {
    Enemy& enemy;
    Laser& laser;
};

struct CollisionBulletHero {
    Bullet& bullet;
    Hero& hero;
};

struct CollisionHeroPowerUp {
    Hero& hero;
    PowerUp& power_up;
};

struct CollisionBulletGrazeBox {
    Bullet& bullet;
    GrazeBox& box;
};

struct CollisionBeamHero {
    Beam& beam;
    Hero& hero;
};

struct CollisionLinkHero {
    Link& link;
    Hero& hero;
};

struct CollisionHeroUpgrade {
    Hero& hero;
    UpgradeChoice& offer;
};

struct CollisionAuraEnemy {
    Aura& aura;
    Enemy& enemy;
};

struct CollisionAuraBullet {
    Aura& aura;
    Bullet& bullet;
};

struct CollisionAuraLaser {
    Aura& aura;
    Laser& laser;
};

// Other things that the rules must settle.

/// Harm that no laser did: a bomb's, or a ram's.
struct DamageDealt {
    Enemy& enemy;
    int damage;
};

/// The moment of grace after a hit has passed, with no bomb.
struct HeroDoomed {
    Hero& hero;
};

struct PhaseEnded {
    const Boss& boss;
    bool beaten;  ///< and not merely out of time
};

struct StageCleared {};

// News of what followed, for the sounds and the event log. The score and lives are up to date.

/// Once for each volley.
struct LaserFired {
    const Hero& hero;
};

struct EnemyCharging {
    const Enemy& enemy;
};

struct BulletFired {
    const Bullet& bullet;
};

/// Hit, but not destroyed.
struct EnemyHurt {
    const Enemy& enemy;
};

struct EnemyKilled {
    const Enemy& enemy;
};

struct EnemyRammed {
    const Enemy& enemy;
};

struct HeroShot {
    const Hero& hero;
};

/// The hero has lost a life, by whatever cause.
struct HeroHurt {
    const Hero& hero;
};

struct ShieldStruck {
    const Hero& hero;
};

struct PowerUpAppeared {
    const PowerUp& power_up;
};

struct PowerUpCollected {
    const PowerUp& power_up;
};

struct PowerRanOut {
    const Hero& hero;
};

struct Grazed {
    const Bullet& bullet;
};

struct BombDropped {
    const Hero& hero;
};

struct WaveBegan {
    const Wave& wave;
    std::string_view say;
};

struct WreckBurst {
    const Wreck& wreck;
};

/// By another enemy: a missile, an escort, or a piece of a rock.
struct EnemyLaunched {
    const Enemy& enemy;
};

/// Its player has no ship left, but the other has.
struct HeroStranded {
    const Hero& hero;
};

struct HeroRescued {
    const Hero& hero;
};

struct UpgradeChosen {
    const Hero& hero;
    const PowerUpKind& upgrade;
};

/// In the games that count one at a time.
struct PointScored {
    const GameObject& source;
    std::string_view sound;
};

/// In the games that have no hero.
struct LifeLost {
    const GameObject& source;
    std::string_view sound;
};

struct StoryBegan {};
struct MultiplierRose {};
struct ShipEarned {};
struct AdviceGiven {};

}  // namespace starsweep
