// The checks of the enemy that a student adds.
#include <filesystem>

#include <gtest/gtest.h>

#include "starsweep/game/content/asset_names.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/rules/speed_cap.hpp"

#include "support/arena.hpp"

namespace starsweep {
namespace {

class YourHornet : public testing::Test, public Arena {
protected:
    void SetUp() override {
        const auto found = std::ranges::find(enemy_kinds(), "hornet", &EnemyKind::name);
        if (found == enemy_kinds().end()) {
            FAIL() << "No kind of enemy has the name \"hornet\".\n"
                   << (std::filesystem::exists("src/game/enemies/hornet.cpp")
                           ? "In hornet.cpp, set .name to that."
                           : "There is no file src/game/enemies/hornet.cpp yet.");
        }
        hornet = *found;
    }

    const EnemyKind* hornet = nullptr;
};

TEST_F(YourHornet, ItsSpritesAreFilesInTheAssets) {
    for (const std::string& name : {hornet->sprite, hornet->shard}) {
        if (std::ranges::count(sprite_names(), name) == 0) {
            ADD_FAILURE() << "There is no file assets/sprites/" << name
                          << ".svg.\nA sprite is named without its folder or its ending.";
        }
    }
}

TEST_F(YourHornet, ItsHitboxFitsInsideItsPicture) {
    add("hornet", {360, 200});

    EXPECT_LE(hornet->hitbox.width, hornet->picture.width) << "Shots would hit empty space.";
    EXPECT_LE(hornet->hitbox.height, hornet->picture.height) << "Shots would hit empty space.";
    EXPECT_GE(hornet->hitbox.width, smallest_enemy) << "A fast shot could pass through it.";
    EXPECT_GE(hornet->hitbox.height, smallest_enemy) << "A fast shot could pass through it.";
}

TEST_F(YourHornet, ItSurvivesOneHitButNotFiveSecondsOfFire) {
    ASSERT_GT(hornet->health, 3) << "One shot does 3 damage.";

    add("hornet", {360, 500});
    hero().make_safe(seconds(9));
    run(*game, seconds(5), holding({Key::fire, Key::focus}));

    EXPECT_EQ(every("hornet").size(), 0U) << "That is how many are left. Give it less health.";
}

TEST_F(YourHornet, ItFiresFrom3To200BulletsInFiveSeconds) {
    const auto bullets = count_of<BulletFired>(*game);
    add("hornet", {360, 200});
    hero().make_safe(seconds(9));

    run(*game, seconds(5));

    EXPECT_GE(*bullets, 3);
    EXPECT_LE(*bullets, 200) << "A bare number in .every counts ticks. Try milliseconds(1200).";
    for (const Attack& attack : hornet->attacks) {
        EXPECT_LE(attack.speed, hostile_speed_cap)
            << "A bare number in .speed is pixels a tick. Try per_second(240).";
    }
}

}  // namespace
}  // namespace starsweep
