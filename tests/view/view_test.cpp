#include <gmock/gmock.h>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/game_view.hpp"
#include "starsweep/view/text/text.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

class View : public testing::Test {
protected:
    BlankRasteriser rasteriser;
    ImageCache images{rasteriser};
    DrawList list;
    Pen pen{list, images, 1024, 768};
};

TEST_F(View, DrawsAnObjectBetweenItsLastTwoPositions) {
    World world({1024, 768}, 3, 1);
    world.spawn<Laser>(Vec2{100, 400}, Vec2{0, -8});
    world.step();

    for (const auto& [fraction, top] : {std::pair{0.0F, 400}, {0.5F, 396}, {1.0F, 392}}) {
        draw_objects(pen, world, {fraction}, {});
        EXPECT_EQ(list.back().target, (PixelRect{100, top, 9, 33}));
    }
}

TEST_F(View, ShakesOnlyIfAllowed) {
    const auto game = classic_with_enemies_at({{467, 560}, {300, 300}});
    run(*game, 3);
    const auto last_stamp = [&](bool shake) {
        draw_objects(pen, *game, {}, {.shake = shake});
        return list.back().target;
    };

    EXPECT_EQ(last_stamp(false), last_stamp(false));
    EXPECT_NE(last_stamp(true), last_stamp(false));
}

TEST_F(View, CutsAStampToWhatThePenCanReach) {
    pen.clipped({10, 10, 100, 100}).sprite({.name = "x", .size = {20, 20}, .offset = {10, 95}});
    pen.sprite({.name = "x", .size = {20, 20}, .offset = {-50, 0}});

    ASSERT_EQ(list.size(), 1U);
    EXPECT_EQ(list[0].target, (PixelRect{10, 85, 10, 15}));
    EXPECT_EQ(list[0].source_x, 10);
}

TEST_F(View, MakesEachPictureOnceAndStaysWithinItsBudget) {
    for (int frame = 0; frame < 500; ++frame) {
        images.begin_frame(100, 100);
        images.get({recipes::file, "always", 64, 64});
        images.get({recipes::file, std::to_string(frame), 64, 64});
    }

    EXPECT_EQ(std::ranges::count(rasteriser.assets, "always"), 1);
    EXPECT_LT(images.bytes(), 450'000U);
}

TEST_F(View, FitsWordsToAWidth) {
    const TextStyle ten_wide{.size = 20};
    EXPECT_THAT(wrapped(pen, "one two three abcdefghij", ten_wide, 70),
                testing::ElementsAre("one two", "three", "abcdefg", "hij"));
    EXPECT_EQ(cut_to_fit(pen, "abcdefghij", ten_wide, 70), "abcde…");
    EXPECT_EQ(cut_to_fit(pen, "abcdefg", ten_wide, 70), "abcdefg");
    EXPECT_EQ(with_commas(5'000'000'000), "5,000,000,000");
}

TEST(Layout, KeepsTheFieldAndEveryCardInsideAnyWindowAndApart) {
    for (const Size window :
         {Size{640, 480}, {1280, 720}, {2560, 1440}, {720, 1280}, {3440, 900}}) {
        const Layout layout(window, {1024, 768});
        const Rect& field = layout.field();
        std::vector<Rect> areas{field};
        for (std::size_t index = 0; index < 6; ++index) {
            const Rect card = layout.card(index, 6);
            areas.push_back(Rect::at(field.top_left() + card.top_left() * layout.hud_scale(),
                                     card.size() * layout.hud_scale()));
        }

        for (const Rect& area : areas) {
            EXPECT_TRUE(area.left >= 0 && area.top >= 0 && area.right <= window.width + 0.5F &&
                        area.bottom <= window.height + 0.5F);
            EXPECT_EQ(std::ranges::count_if(
                          areas, [&](const Rect& other) { return overlaps(area, other); }),
                      1);
        }
        EXPECT_NEAR(length(layout.to_field(field.centre()) - Vec2{512, 384}), 0, 0.01);
    }
}

}  // namespace
}  // namespace starsweep
