#include <gtest/gtest.h>

#include "starsweep/game/explosion.hpp"
#include "starsweep/game/laser.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class Explosions : public testing::Test {
protected:
    Explosions() {
        run(*game, 200);
        game->spawn<Laser>(Vec2{310, 120});
        game->step();
    }

    std::unique_ptr<World> game = classic_with_enemies_at({{300, 100}, {900, 0}});
};

TEST_F(Explosions, AKillLeavesOneAtTheEnemysCentre) {
    ASSERT_EQ(game->count<Explosion>(), 1);

    const Explosion& explosion = *game->first<Explosion>();
    EXPECT_EQ(explosion.centre(), (Vec2{349, 125})) << "The enemy was at (300, 100), and 98 by 50.";
    EXPECT_EQ(explosion.began(), 200) << "That is the tick in which the enemy was hit.";
}

TEST_F(Explosions, OneLastsExactlyAsLongAsItsBlast) {
    run(*game, 107);
    EXPECT_EQ(game->count<Explosion>(), 1) << "It began 107 ticks ago, and lasts 108.";

    game->step();
    EXPECT_EQ(game->count<Explosion>(), 0) << "It began 108 ticks ago, and lasts 108.";
}

}  // namespace
}  // namespace starsweep
