// The image cache with its worker.
#include <atomic>
#include <semaphore>
#include <stdexcept>
#include <string_view>

#include <gtest/gtest.h>

#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/light_recipes.hpp"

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
    ImageCache images{rasteriser, Pace::with_worker};
    const Picture boss{recipes::sprite, "boss", 400, 400};
};

TEST_F(Workshopping, AFrameGoesOnWithoutASlowPictureButNeverWithoutASmallOne) {
    images.begin_frame(1280, 720);
    EXPECT_EQ(images.find(boss), nullptr);
    EXPECT_NE(images.find({recipes::sprite, "bullet", 22, 22, 35}), nullptr);
    EXPECT_TRUE(images.frame_incomplete());

    rasteriser.permits.release();
    images.catch_up();
    images.begin_frame(1280, 720);
    EXPECT_NE(images.find(boss), nullptr);
    EXPECT_FALSE(images.frame_incomplete());
}

TEST_F(Workshopping, WhatIsExpectedIsMadeOnceAndServesEveryAngle) {
    rasteriser.permits.release(9);
    Picture turned = boss;
    for (turned.degrees = 5; turned.degrees < 30; turned.degrees += 5) {
        images.expect(turned);
    }
    images.catch_up();

    EXPECT_NE(images.find(turned), nullptr);
    EXPECT_EQ(rasteriser.made, 1);
}

TEST_F(Workshopping, AFailureThereIsThrownHere) {
    rasteriser.permits.release();
    images.expect({recipes::sprite, "broken", 400, 400});
    EXPECT_THROW(images.catch_up(), std::runtime_error);
}

TEST_F(Workshopping, ASmallPictureNeverWaitsBehindASlowOne) {
    const Picture bullet{recipes::sprite, "bullet", 22, 22, 35};
    images.expect(boss);
    images.expect(bullet);
    EXPECT_NE(images.find(bullet), nullptr);
    rasteriser.permits.release();
}

TEST_F(Workshopping, ABombsStreaksAreMadeOverSeveralFrames) {
    const auto streaks_found = [this] {
        images.begin_frame(1280, 720);
        int found = 0;
        for (int length = 20; length < 60; ++length) {
            found += images.find({recipes::streak, "", length, 4}) != nullptr ? 1 : 0;
        }
        return found;
    };

    images.expect(boss);
    rasteriser.begun.acquire();  // the worker is now busy
    EXPECT_EQ(streaks_found(), 16);
    EXPECT_TRUE(images.frame_incomplete());

    rasteriser.permits.release();
    images.catch_up();
    EXPECT_EQ(streaks_found(), 40);
}

}  // namespace
}  // namespace starsweep
