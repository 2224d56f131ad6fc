#include <gtest/gtest.h>

#include "starsweep/engine/key_latch.hpp"
#include "starsweep/engine/tape.hpp"

#include "support/blocks.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

class AWorld : public testing::Test {
protected:
    World world{{100, 100}, 3, 1};
};

TEST_F(AWorld, RunsItsPhasesInOrder) {
    std::string order;
    world.watch<Red, Blue, RedMetBlue>(intersects);
    world.spawn<Blue>(Vec2{});
    world.spawn<Red>(Vec2{}).on_update = [&](World&) {
        order += "update ";
        world.spawn<Red>(Vec2{});
    };
    world.events().on<KeyPressed>([&](auto&) { order += "keys "; });
    world.events().on<RedMetBlue>([&](auto& hit) {
        hit.blue.kill();
        hit.blue.kill();
        order += "collide:" + std::to_string(world.objects().size());
    });
    world.events().on<TickEnded>(
        [&](auto&) { order += " end:" + std::to_string(world.objects().size()); });

    world.step(holding({Key::fire}));

    EXPECT_EQ(order, "keys update collide:2 end:1");
    EXPECT_EQ(world.count<Red>(), 2);
}

TEST_F(AWorld, PublishesAKeyOnceAsItGoesDownAndOnceAsItComesUp) {
    std::string heard;
    world.events().on<KeyPressed>([&](auto&) { heard += "v"; });
    world.events().on<KeyReleased>([&](auto&) { heard += "^"; });

    for (const bool down : {true, true, false, false, true}) {
        world.step(down ? holding({Key::left}) : Input{});
    }

    EXPECT_EQ(heard, "v^v") << "v is a KeyPressed and ^ a KeyReleased. Over five ticks the key was "
                               "down, down, up, up and down.";
}

TEST_F(AWorld, DoesNotUpdateWhatWasKilledEarlierInTheTick) {
    Red& killer = world.spawn<Red>(Vec2{});
    Blue& victim = world.spawn<Blue>(Vec2{});
    bool updated = false;
    killer.on_update = [&](World&) { victim.kill(); };
    victim.on_update = [&](World&) { updated = true; };

    world.step();

    EXPECT_FALSE(updated) << "An earlier object killed it during this tick.";
}

TEST_F(AWorld, UpdatesNothingMoreOnceTheGameIsOver) {
    bool updated = false;
    world.spawn<Red>(Vec2{}).on_update = [](World& game) { game.finish(Outcome::lost); };
    world.spawn<Blue>(Vec2{}).on_update = [&](World&) { updated = true; };

    world.step();

    EXPECT_FALSE(updated) << "An earlier object ended the game during this tick.";
}

TEST_F(AWorld, SaysWhichKeyOfWhichPlayerHasChanged) {
    std::string heard;
    const auto note = [&heard](const char* sign, std::size_t player, Key key) {
        heard += sign + std::to_string(player) + std::string(key_names.at(static_cast<int>(key)));
    };
    world.events().on<KeyPressed>([&](auto& press) { note(" +", press.player, press.key); });
    world.events().on<KeyReleased>([&](auto& lift) { note(" -", lift.player, lift.key); });

    world.step({holding({Key::up, Key::fire})[0], holding({Key::bomb})[0]});
    world.step(holding({Key::fire}));

    EXPECT_EQ(heard, " +0up +0fire +1bomb -0up -1bomb") << "+ is a KeyPressed, with its player.";
}

TEST_F(AWorld, CountsEachLifeLostAndStopsAtZero) {
    run(world, 7);
    for (int hit = 0; hit < 5; ++hit) {
        world.lose_life();
    }

    EXPECT_EQ(world.lives(), 0) << "It had three lives, and was told five times to lose one.";
    EXPECT_EQ(world.state().deaths, 3);
    EXPECT_EQ(world.state().last_death, 7) << "That is the tick at which they were lost.";
}

TEST_F(AWorld, CountsEachPlayersLivesApart) {
    world.set_lives(1, 2);
    for (int hit = 0; hit < 3; ++hit) {
        world.lose_life(1);
    }

    EXPECT_EQ(world.lives_of(1), 0) << "Player 1 had two lives, and was hit three times.";
    EXPECT_EQ(world.lives_of(0), 3) << "Player 0 was never hit.";
}

TEST_F(AWorld, SharesNothingWithACopyOfItsState) {
    world.spawn<Red>(Vec2{}).velocity = {1, 0};
    const WorldState copy = world.state();
    const std::uint64_t before = checksum(copy);

    world.all<Red>()[0]->velocity = {0, 5};
    world.step();
    world.random().bits();
    EXPECT_EQ(checksum(copy), before);
    EXPECT_NE(checksum(world.state()), before);

    world.restore(copy);
    world.step();
    EXPECT_EQ(world.objects()[0]->position(), (Vec2{1, 0}));
    EXPECT_EQ(copy.objects[0]->position(), Vec2{});
}

TEST_F(AWorld, KeepsCountingPastTwoToThe31) {
    world.add_score(2'147'483'647);
    world.add_score(100);
    EXPECT_EQ(world.score(), 2'147'483'747);
}

TEST(KeyLatch, ATapShorterThanATickCountsForOneTick) {
    KeyLatch latch;
    latch.press(Key::fire);
    latch.release(Key::fire);

    EXPECT_TRUE(latch.take().has(Key::fire));
    EXPECT_FALSE(latch.take().has(Key::fire));
}

TEST(Tape, KeepsOnlyChangesAndForgetsWhatIsRecordedOver) {
    Tape tape;
    tape.record(2, holding({Key::up}));
    tape.record(3, holding({Key::up}));
    tape.record(9, {});
    EXPECT_EQ(tape.changes().size(), 2U);
    EXPECT_EQ(tape.at(1), Input{});
    EXPECT_EQ(tape.at(8), holding({Key::up}));

    tape.record(5, holding({Key::down}));
    EXPECT_EQ(tape.at(20), holding({Key::down}));
}

}  // namespace
}  // namespace starsweep
