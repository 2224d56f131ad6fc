#include <set>

#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/modes/classic/classic_waves.hpp"
#include "starsweep/game/rules/speed_cap.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class DefaultClassic : public testing::Test {
protected:
    Hero& hero() { return *game->all<Hero>().at(0); }

    void shoot_the_hero() {
        game->spawn<Bullet>(hero().centre(), Vec2{});
        game->step();
    }

    void give(std::string_view kind) {
        game->spawn<PowerUp>(kind_named(kind, power_up_kinds()), hero().centre());
        game->step();
    }

    void clear_the_wave() {
        for (Enemy* enemy : game->all<Enemy>()) {
            enemy->kill();
        }
        game->step();
    }

    std::unique_ptr<World> game = spotlit_game(classic_options());
};

TEST_F(DefaultClassic, HasFiveWavesEachFasterAndInANewShape) {
    std::set<std::array<std::string_view, 5>> shapes;
    float speed = 0;
    for (const Formation& wave : classic_waves()) {
        EXPECT_EQ(game->stage().name, wave.name);
        EXPECT_GT(wave.flight.descent, std::exchange(speed, wave.flight.descent));
        shapes.insert(wave.rows);
        clear_the_wave();
    }

    EXPECT_EQ(shapes.size(), 5U);
    EXPECT_EQ(game->outcome(), Outcome::won);
}

TEST_F(DefaultClassic, EnemiesStayWithinReachAndShootFairlyFromTheThirdWave) {
    const auto shots = count_of<BulletFired>(*game);
    const auto warnings = count_of<EnemyCharging>(*game);
    game->events().on<BulletFired>([this](const BulletFired& shot) {
        EXPECT_GT(shot.bullet.centre().y, 0);
        EXPECT_GT(hero().bounds().top - shot.bullet.centre().y, 100);
    });

    for (int wave = 1; wave <= 5; ++wave) {
        *shots = *warnings = 0;
        for (Ticks tick = 0; tick < seconds(13); ++tick) {
            hero().make_safe(2);
            game->step();
            for (const Enemy* enemy : game->all<Enemy>()) {
                ASSERT_GE(enemy->bounds().left, 0);
                ASSERT_LE(enemy->bounds().right, 1024);
            }
        }
        EXPECT_EQ(*shots > 0, wave >= 3) << "wave " << wave;
        EXPECT_GE(*warnings, *shots);
        clear_the_wave();
    }
}

TEST_F(DefaultClassic, AHitGivesTwoSecondsOfSafety) {
    shoot_the_hero();
    run(*game, seconds(2) - 2);
    shoot_the_hero();
    EXPECT_EQ(game->lives(), 2);

    shoot_the_hero();
    EXPECT_EQ(game->lives(), 1);
}

TEST_F(DefaultClassic, TheShieldAbsorbsHitsUntilItRunsOut) {
    const auto rings = count_of<ShieldStruck>(*game);
    give("shield");
    run(*game, seconds(8) - 2);
    shoot_the_hero();
    EXPECT_EQ(*rings, 1) << "That is how many ShieldStruck messages there were.";
    EXPECT_EQ(game->lives(), 3);
    EXPECT_EQ(game->count<Bullet>(), 0);

    shoot_the_hero();
    EXPECT_EQ(game->lives(), 2);
}

TEST_F(DefaultClassic, TheShieldAndOnlyTheShieldSparksWhenItIsHit) {
    const auto sparks = [this] {
        return std::ranges::count(game->all<Explosion>(), 0x35e0ffU,
                                  [](const Explosion* one) { return one->blast().colour; });
    };

    shoot_the_hero();
    EXPECT_EQ(sparks(), 0) << "The hero was hit with no shield.";

    give("shield");
    shoot_the_hero();
    EXPECT_EQ(sparks(), 1) << "The hero was hit once with a shield.";
}

TEST_F(DefaultClassic, RapidFireTriplesTheRateOfFire) {
    const auto shots = count_of<LaserFired>(*game);
    give("rapid_fire");
    run(*game, seconds(1), holding({Key::fire}));
    EXPECT_EQ(*shots, 6) << "Fire was held for one second.";
}

TEST(ClassicPowerUps, AppearAtTimesAndPlacesThatDependOnTheSeed) {
    std::set<Ticks> times;
    std::set<float> places;
    std::set<std::string_view> kinds;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const auto game = new_game(classic_options(seed));
        while (game->count<PowerUp>() == 0 && !game->over()) {
            game->step();
        }
        times.insert(game->tick());
        places.insert(game->all<PowerUp>().at(0)->position().x);
        kinds.insert(game->all<PowerUp>().at(0)->kind().name);
    }

    EXPECT_GT(times.size(), 6U);
    EXPECT_GT(places.size(), 6U);
    EXPECT_EQ(kinds, (std::set<std::string_view>{"rapid_fire", "shield"}));
}

TEST(SpeedCap, NoLaserPassesThroughAnEnemy) {
    for (int start = 400; start < 440; ++start) {
        const auto game = classic_with_enemies_at({{100, 200}});
        game->spawn<Laser>(Vec2{120, static_cast<float>(start)}, Vec2{0, -100 * laser_speed_cap});
        run(*game, 60);
        EXPECT_EQ(game->score(), 100) << start;
    }
}

}  // namespace
}  // namespace starsweep
