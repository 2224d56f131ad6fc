// The gallery with its workshop.
#include <atomic>
#include <semaphore>
#include <stdexcept>
#include <string_view>

#include <gtest/gtest.h>

#include "starsweep/view/asset_recipes.hpp"
#include "starsweep/view/light_recipes.hpp"

#include "support/rig.hpp"

namespace starsweep {
namespace {

// A large asset is not finished until the test lets it be.
struct HeldRasteriser : BlankRasteriser {
    Image asset(std::string_view file, int width, int height, Fit /*fit*/) override {
        if (width > 200) {
            begun.release();
            permits.acquire();
        }
        if (file.find("broken") != std::string_view::npos) {
            throw std::runtime_error("broken");
        }
        ++made;
        return {width, height};
    }

    std::counting_semaphore<> begun{0};
    std::counting_semaphore<> permits{0};
    std::atomic<int> made = 0;
};

class Workshopping : public testing::Test {
protected:
    HeldRasteriser rasteriser;
    Gallery gallery{rasteriser, Pace::with_workshop};
    const Picture boss{recipes::sprite, "boss", 400, 400};
};

TEST_F(Workshopping, AFrameGoesOnWithoutASlowPictureButNeverWithoutASmallOne) {
    gallery.begin_frame(1280, 720);
    EXPECT_EQ(gallery.find(boss), nullptr);
    EXPECT_NE(gallery.find({recipes::sprite, "bullet", 22, 22, 35}), nullptr);
    EXPECT_TRUE(gallery.frame_incomplete());

    rasteriser.permits.release();
    gallery.catch_up();
    gallery.begin_frame(1280, 720);
    EXPECT_NE(gallery.find(boss), nullptr);
    EXPECT_FALSE(gallery.frame_incomplete());
}

TEST_F(Workshopping, WhatIsExpectedIsMadeOnceAndServesEveryAngle) {
    rasteriser.permits.release(9);
    Picture turned = boss;
    for (turned.degrees = 5; turned.degrees < 30; turned.degrees += 5) {
        gallery.expect(turned);
    }
    gallery.catch_up();

    EXPECT_NE(gallery.find(turned), nullptr);
    EXPECT_EQ(rasteriser.made, 1);
}

TEST_F(Workshopping, AFailureThereIsThrownHere) {
    rasteriser.permits.release();
    gallery.expect({recipes::sprite, "broken", 400, 400});
    EXPECT_THROW(gallery.catch_up(), std::runtime_error);
}

TEST_F(Workshopping, ASmallPictureNeverWaitsBehindASlowOne) {
    const Picture bullet{recipes::sprite, "bullet", 22, 22, 35};
    gallery.expect(boss);
    gallery.expect(bullet);
    EXPECT_NE(gallery.find(bullet), nullptr);
    rasteriser.permits.release();
}

TEST_F(Workshopping, ABombsStreaksAreMadeOverSeveralFrames) {
    const auto streaks_found = [this] {
        gallery.begin_frame(1280, 720);
        int found = 0;
        for (int length = 20; length < 60; ++length) {
            found += gallery.find({recipes::streak, "", length, 4}) != nullptr ? 1 : 0;
        }
        return found;
    };

    gallery.expect(boss);
    rasteriser.begun.acquire();  // the workshop is now busy
    EXPECT_EQ(streaks_found(), 16);
    EXPECT_TRUE(gallery.frame_incomplete());

    rasteriser.permits.release();
    gallery.catch_up();
    EXPECT_EQ(streaks_found(), 40);
}

}  // namespace
}  // namespace starsweep
