#include <gmock/gmock.h>

#include "starsweep/game/laser.hpp"
#include "starsweep/view/inspector/box_lesson.hpp"

#include "support/arena.hpp"
#include "support/blocks.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

TEST(BoxLesson, ItsFourComparisonsAreAllTrueExactlyWhenTheBoxesCollide) {
    Random random(1);
    const auto box = [&random] {
        const auto number = [&random] { return static_cast<float>(random.whole(0, 4)); };
        return Rect::at({number(), number()}, {number(), number()});
    };

    for (int trial = 0; trial < 2000; ++trial) {
        const Rect a = box();
        const Rect b = box();
        for (const BoxTest collide : {intersects, overlaps}) {
            ASSERT_EQ(std::ranges::all_of(comparisons(a, b, collide), &Comparison::holds),
                      collide(a, b));
        }
    }
}

TEST(BoxLesson, NeverShowsTwoDifferentNumbersAsEqual) {
    const Comparison close = comparisons({10.004F, 0, 20, 1}, {0, 0, 10, 1}, intersects)[0];

    EXPECT_EQ(close.rule, "A.left <= B.right");
    EXPECT_EQ(close.numbers, "10.004 <= 10.000");
    EXPECT_FALSE(close.holds);
}

TEST(Inspection, ShowsAPickedObjectThatNoRuleWatchesBesideItsNearestNeighbour) {
    const auto game = classic_with_enemies_at({{100, 100}, {800, 0}});
    const Red& block = game->spawn<Red>(Vec2{760, 40});
    Inspection inspection(*game);

    inspection.pick_at(block.centre());

    ASSERT_TRUE(inspection.subject());
    EXPECT_EQ(inspection.subject()->a.id, block.id());
    EXPECT_EQ(inspection.subject()->b.box.left, 800);
}

TEST(Inspection, ExaminesOneObjectUntilAnotherIsPicked) {
    const auto game = classic_with_enemies_at({{100, 100}, {800, 0}});
    const Laser& laser = game->spawn<Laser>(Vec2{400, 300});
    Inspection inspection(*game);

    inspection.examine(laser.id());
    EXPECT_EQ(inspection.examined(), &laser);

    inspection.pick_at({110, 110});
    EXPECT_EQ(inspection.examined(), nullptr);
}

TEST(Inspection, FindsAPairBehindACrowdOfOneType) {
    const auto game = classic_with_enemies_at({{100, 100}});
    for (int block = 0; block < 400; ++block) {
        game->spawn<Red>(Vec2{});
    }
    const Laser& laser = game->spawn<Laser>(Vec2{120, 160});

    EXPECT_EQ(Inspection(*game).subject().value().b.id, laser.id());
}

TEST(Inspection, StillShowsAPairThatTheSweepHasRemoved) {
    const auto game = classic_with_enemies_at({{100, 100}, {800, 0}});
    game->spawn<Laser>(Vec2{120, 152});
    Inspection inspection(*game);

    game->step(holding({Key::left}));
    EXPECT_FALSE(inspection.pick_collision());
    game->step(holding({Key::left}));
    EXPECT_TRUE(inspection.pick_collision());

    EXPECT_EQ(game->count<Laser>(), 0);
    EXPECT_EQ(inspection.subject()->b.box.top, 149.5F);
    EXPECT_EQ(inspection.phases().size(), 6U);
    EXPECT_EQ(inspection.log().at(0).message + " " + inspection.log().at(0).detail,
              "KeyPressed left");
    EXPECT_EQ(inspection.log().at(1).message + " " + inspection.log().at(1).detail,
              "CollisionEnemyLaser Enemy 27, Laser 29");
}

TEST(Inspection, ExplainsTheTwoObjectsThatWereClicked) {
    const auto game = classic_with_enemies_at({{100, 100}, {800, 0}});
    game->step();
    Inspection inspection(*game);

    inspection.pick_at({850, 20});
    inspection.pick_at({110, 110});
    EXPECT_EQ(inspection.subject()->a.title() + inspection.subject()->b.title(),
              "Enemy 28Enemy 27");

    inspection.pick_at({600, 300});
    EXPECT_EQ(inspection.subject()->a.title(), "Hero 1");
}

TEST(Inspection, IsNotFloodedByWhatAnAuraTouchesInEveryTick) {
    const Arena arena;
    Inspection inspection(*arena.game);
    arena.add("generator", {300, 300});
    const Enemy& neighbour = arena.add("courier", {360, 300});

    run(*arena.game, 100);

    EXPECT_TRUE(neighbour.hull().shielded());
    EXPECT_FALSE(inspection.pick_collision());
    EXPECT_LT(inspection.log().size(), 10U);
}

}  // namespace
}  // namespace starsweep
