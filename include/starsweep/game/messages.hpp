// The messages of the shooting games.
#pragma once

namespace starsweep {

class Bullet;
class Enemy;
class Hero;
class Laser;
class PowerUp;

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

// News of what followed, for the sounds and the event log. The score and lives are up to date.

struct LaserFired {
    const Laser& laser;
};

struct EnemyCharging {
    const Enemy& enemy;
};

struct BulletFired {
    const Bullet& bullet;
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

}  // namespace starsweep
