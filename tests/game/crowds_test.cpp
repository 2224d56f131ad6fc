// The work of a tick grows with the size of a crowd, and not with its square.
#include <set>

#include <gtest/gtest.h>

#include "starsweep/core/circle_tree.hpp"
#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy/aura.hpp"
#include "starsweep/game/messages.hpp"

#include "support/arena.hpp"

namespace starsweep {
namespace {

class Crowds : public testing::Test, protected Arena {
protected:
    static constexpr int many = 100;

    void add_many(std::string_view kind) const {
        for (int member = 0; member < many; ++member) {
            add(kind, {400 + static_cast<float>(member) / 10, 300});
        }
    }

    int bosses_from(const std::string& arrangement) {
        stage(
            "enemy.b = { like = 'skiff', phase = { health = 1000 } }\n"
            "wave = [{ kind = 'b', count = 3, " +
            arrangement + " }]");
        run(*game, seconds(8));
        return game->count<Enemy>();
    }
};

TEST_F(Crowds, AreShieldedByAFewOfTheAurasAroundThem) {
    add_many("generator");
    add_many("skiff");
    const auto meetings = count_of<CollisionAuraEnemy>(*game);
    game->step();

    EXPECT_EQ(*meetings, 4 * many);
    for (const Enemy* skiff : every("skiff")) {
        EXPECT_TRUE(skiff->hull().shielded());
    }
}

TEST_F(Crowds, OfWeldersEachRepairWhatIsHurtAndMeetNothingElse) {
    add_many("welder");
    add_many("skiff");
    Enemy& patient = add("well", {400, 310});
    patient.hurt(6 * many + 50);
    const auto meetings = count_of<CollisionAuraEnemy>(*game);
    game->step();

    EXPECT_EQ(patient.health(), patient.kind().health - 50);
    EXPECT_EQ(*meetings, many);
}

TEST_F(Crowds, OfCoverStopABulletOnce) {
    add_many("rock");
    add_many("generator");
    game->spawn<Bullet>(Vec2{405, 300}, Vec2{0, 0.1F});
    game->spawn<Bullet>(Vec2{405, 400}, Vec2{0, 0.1F});
    const auto meetings = count_of<CollisionAuraBullet>(*game);
    game->step();

    EXPECT_EQ(*meetings, 1);
    EXPECT_EQ(game->count<Bullet>(), 1);
}

TEST_F(Crowds, OfBossesComeTogetherOnlyIfTheyAreDueTogether) {
    EXPECT_EQ(bosses_from("formation = 'line'"), 3);
    EXPECT_EQ(bosses_from("gap = 0"), 3);
    EXPECT_EQ(bosses_from("formation = 'pincer'"), 2);
    EXPECT_EQ(bosses_from("formation = 'column'"), 1);
}

TEST(CircleTree, FindsWhatTryingEveryCircleFinds) {
    Random random(1);
    std::vector<Circle> circles;
    for (std::uint32_t number = 0; number < 200; ++number) {
        const CircleTree tree(circles);
        const Vec2 point{random.real(0, 720), random.real(0, 960)};

        std::multiset<std::uint32_t> expected;
        for (const Circle& circle : circles) {
            if (length(point - circle.centre) <= circle.radius) {
                expected.insert(circle.number);
            }
        }
        std::multiset<std::uint32_t> found;
        tree.around(point, [&found](std::uint32_t circle) {
            found.insert(circle);
            return true;
        });
        ASSERT_EQ(found, expected);

        circles.push_back({point, random.real(12, 500), number});
    }
}

}  // namespace
}  // namespace starsweep
