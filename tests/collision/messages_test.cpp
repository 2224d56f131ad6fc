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

    EXPECT_EQ(met, (Met{{1, 2}, {1, 4}, {3, 2}, {3, 4}, {1, 3}}));
}

TEST_F(CollisionMessages, SkipAPairOnceEitherSideIsDead) {
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.events().on<RedMetBlue>([](auto& hit) { hit.blue.kill(); });
    world.spawn<Red>(Vec2{});
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});

    world.step();

    EXPECT_EQ(met, (Met{{1, 3}}));
    EXPECT_EQ(world.objects().size(), 2U);
}

TEST_F(CollisionMessages, AreJudgedAfterMovingAndByTheWatchesOwnTest) {
    world.watch<Red, Blue, RedMetBlue>(overlaps);
    world.spawn<Red>(Vec2{}).velocity = {1, 0};
    world.spawn<Blue>(Vec2{11, 0});

    world.step();
    EXPECT_EQ(met, Met{}) << "they only touch";

    world.step();
    EXPECT_EQ(met, (Met{{1, 2}}));
}

TEST_F(CollisionMessages, StopWhenTheGameEnds) {
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.events().on<RedMetBlue>([this](auto&) { world.finish(Outcome::lost); });
    world.spawn<Red>(Vec2{});
    world.spawn<Red>(Vec2{});
    world.spawn<Blue>(Vec2{});

    world.step();
    world.step();

    EXPECT_EQ(met.size(), 1U);
}

}  // namespace
}  // namespace starsweep
