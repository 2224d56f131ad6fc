#include "starsweep/game/formation.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace starsweep {
namespace {

constexpr std::array<Legend, 2> raiders_and_mantas{{{'r', "raider"}, {'m', "manta"}}};

class Formations : public testing::Test {
protected:
    int spawn(const std::array<std::string_view, 5>& rows) {
        return spawn_formation(*game, {"TEST", {}, raiders_and_mantas, rows});
    }

    std::vector<Vec2> corners() const {
        std::vector<Vec2> all;
        for (const Enemy* enemy : game->all<Enemy>()) {
            all.push_back(enemy->position());
        }
        return all;
    }

    std::unique_ptr<World> game = classic_with_enemies_at({});
};

TEST_F(Formations, EachLetterIsAnEnemyAndEachDotIsAGap) {
    const int spawned = spawn({"r.r", ".m.", "...", "...", "..m"});

    EXPECT_EQ(game->count<Enemy>(), 4);
    EXPECT_EQ(spawned, 4);
}

TEST_F(Formations, OneColumnIsCentredInTheField) {
    spawn({"r", "r", ".", ".", "r"});

    EXPECT_EQ(corners(), (std::vector<Vec2>{{463, 0}, {463, 50}, {463, 200}}))
        << "The field is 1024 wide, and an enemy is 98 by 50.";
}

TEST_F(Formations, AWideRowIsCentredWithNoSpaceBetweenItsEnemies) {
    spawn({"rr....r", ".......", ".......", ".......", "......."});

    EXPECT_EQ(corners(), (std::vector<Vec2>{{169, 0}, {267, 0}, {757, 0}}))
        << "The field is 1024 wide, and there are 7 columns of 98.";
}

}  // namespace
}  // namespace starsweep
