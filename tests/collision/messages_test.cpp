#include <gtest/gtest.h>

#include "support/blocks.hpp"

namespace starsweep {
namespace {

using Met = std::vector<std::pair<ObjectId, ObjectId>>;

class CollisionMessages : public testing::Test {
protected:
    CollisionMessages() {
        world.events().on<RedMetBlue>(
            [this](auto& hit) { met.emplace_back(hit.red.id(), hit.blue.id()); });
        world.events().on<RedMetRed>(
            [this](auto& hit) { met.emplace_back(hit.first.id(), hit.second.id()); });
    }

    World world{{100, 100}, 3, 1};
    Met met;
};

TEST_F(CollisionMessages, ComeInTheOrderOfTheWatchesAndThenOfCreation) {
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.watch<Red, Red, RedMetRed>(intersects);
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});

    world.step();

    EXPECT_EQ(met, (Met{{1, 2}, {1, 4}, {3, 2}, {3, 4}, {1, 3}}))
        << "These are the ids of the pairs. 1 and 3 are red, and 2 and 4 are blue.";
}

TEST_F(CollisionMessages, SkipAPairWhoseSecondObjectHasJustDied) {
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.events().on<RedMetBlue>([](auto& hit) { hit.blue.kill(); });
    world.spawn<Red>(Vec2{});
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});

    world.step();

    EXPECT_EQ(met, (Met{{1, 3}}))
        << "These are the ids of the pairs. Both 1 and 2 touch 3, but the first message kills 3.";
    EXPECT_EQ(world.objects().size(), 2U);
}

TEST_F(CollisionMessages, SkipAPairWhoseFirstObjectHasJustDiedAndGoOn) {
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.events().on<RedMetBlue>([](auto& hit) { hit.red.kill(); });
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});
    world.spawn<Blue>(Vec2{});
    world.spawn<Red>(Vec2{50, 0});
    world.spawn<Blue>(Vec2{50, 0});

    world.step();

    EXPECT_EQ(met, (Met{{1, 2}, {4, 5}}))
        << "These are the ids of the pairs. 1 touches both 2 and 3, but the first message kills 1. "
           "Elsewhere, 4 touches 5.";
}

TEST_F(CollisionMessages, AreJudgedAfterMovingAndByTheWatchesOwnTest) {
    world.watch<Red, Blue, RedMetBlue>(overlaps);
    world.spawn<Red>(Vec2{}).velocity = {1, 0};
    world.spawn<Blue>(Vec2{11, 0});

    world.step();
    EXPECT_EQ(met, Met{}) << "they only touch";

    world.step();
    EXPECT_EQ(met, (Met{{1, 2}})) << "These are the ids of the pairs. 1 has moved into 2.";
}

TEST_F(CollisionMessages, StopWhenTheGameEnds) {
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.events().on<RedMetBlue>([this](auto&) { world.finish(Outcome::lost); });
    world.spawn<Red>(Vec2{});
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});

    world.step();
    world.step();

    EXPECT_EQ(met.size(), 1U) << "Two pairs touch, but the first message ends the game.";
}

}  // namespace
}  // namespace starsweep
