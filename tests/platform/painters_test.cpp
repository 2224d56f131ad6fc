#include <SDL.h>
#include <gtest/gtest.h>

#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/window.hpp"

#include "support/desktop/desk.hpp"
#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

int greatest_difference(const Image& a, const Image& b) {
    int greatest = 0;
    for (std::size_t index = 0; index < a.pixels.size(); ++index) {
        for (const int shift : {0, 8, 16}) {
            const auto level = [&](const Image& image) {
                return static_cast<int>(image.pixels[index] >> shift & 0xff);
            };
            greatest = std::max(greatest, std::abs(level(a) - level(b)));
        }
    }
    return greatest;
}

class Painters : public testing::Test, public Rig {
protected:
    DrawList frame(int width, int height) {
        shell.skip_transition();
        return shell.draw(images, width, height);
    }

    std::unique_ptr<Rasteriser> rasteriser = make_rasteriser(build_folder / "assets");
    ImageCache images{*rasteriser};
};

TEST_F(Painters, AgreeOnABusyFrameEvenAfterTheGpuLosesItsTextures) {
    const Desk desk;
    Window window({.renderer = Renderer::gpu}, Image(1, 1),
                  [](const std::string& text) { FAIL() << text; });
    ASSERT_TRUE(window.uses_gpu());
    context().open<PlayScreen>(
        played(classic_options(), [](auto&) { return holding({Key::fire}); }, 170), PlayOptions{});
    const DrawList list = frame(1280, 720);
    const Image by_cpu = CpuPainter().paint(list, 1280, 720);

    EXPECT_GT(list.size(), 300U);
    EXPECT_LE(greatest_difference(window.capture(list), by_cpu), 6);

    // Only a painter that uploads the image again can show this change.
    std::ranges::fill(const_cast<Image*>(list[0].image)->pixels, 0xff808080);
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    EXPECT_LE(greatest_difference(window.capture(list), CpuPainter().paint(list, 1280, 720)), 6);
}

TEST_F(Painters, SoftwareOpenGlIsNotTakenForAGpuAndTheChoiceCanChange) {
    const Desk desk;
    Window window({}, Image(1, 1), [](const std::string&) {});
    EXPECT_FALSE(window.uses_gpu());

    for (const Renderer renderer : {Renderer::gpu, Renderer::cpu}) {
        window.apply({.renderer = renderer});
        window.present(frame(1280, 720));
        EXPECT_EQ(window.uses_gpu(), renderer == Renderer::gpu);
    }
}

TEST_F(Painters, SdlsSoftwareRendererIsNotTakenForAGpuEvenOnRequest) {
    const Desk desk;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    const Window window({.renderer = Renderer::gpu}, Image(1, 1), [](const std::string&) {});
    SDL_ResetHint(SDL_HINT_RENDER_DRIVER);

    EXPECT_FALSE(window.uses_gpu());
}

TEST(GraphicsDrivers, AreToldFromGpusByName) {
    EXPECT_TRUE(is_software_driver("llvmpipe (LLVM 15.0.6, 256 bits)"));
    EXPECT_TRUE(is_software_driver("Microsoft Basic Render Driver"));
    EXPECT_TRUE(is_software_driver("D3D12 (Microsoft Basic Render Driver)"));
    EXPECT_FALSE(is_software_driver("D3D12 (NVIDIA GeForce RTX 3060)"));
    EXPECT_FALSE(is_software_driver("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

TEST_F(Painters, OnWaylandAt200PercentBothPaintEveryPixelOfAFullSizedWindow) {
    Desk desk;
    desk.start_wayland();

    // Stripes one pixel wide, which scaling would blur or double.
    const auto stripes = std::make_shared<Image>(1280, 200);
    for (std::size_t index = 0; index < stripes->pixels.size(); ++index) {
        stripes->pixels[index] = index % 2 == 0 ? 0xffff0000 : 0xff0000ff;
    }
    const auto is_red = [](int red, int green, int blue) {
        return red == 255 && green + blue == 0;
    };

    for (const Renderer renderer : {Renderer::cpu, Renderer::gpu}) {
        Window window({.renderer = renderer, .window_width = 640, .window_height = 480},
                      Image(1, 1), [](const std::string& text) { FAIL() << text; });
        EXPECT_TRUE(eventually([&] {
            SDL_PumpEvents();
            window.present({{nullptr, {0, 0, 1280, 960}}, {stripes.get(), {0, 300, 1280, 200}}});
            const Image screen = desk.look();
            return window.pixels() == PixelSize{1280, 960} &&
                   find_pixels(screen, {0, 0, screen.width, screen.height}, is_red).count ==
                       1280 * 200 / 2;
        }));
    }
}

TEST_F(Painters, APictureTooLargeForTheGpuHandsOverToTheCpu) {
    const Desk desk;
    std::string told;
    Window window({.renderer = Renderer::gpu}, Image(1, 1),
                  [&told](const std::string& text) { told = text; });
    const auto wide = std::make_shared<Image>(70'000, 1);

    window.present({{wide.get(), {0, 0, 100, 1}}});

    EXPECT_FALSE(window.uses_gpu());
    EXPECT_TRUE(told.starts_with("Using the CPU renderer")) << told;
}

TEST_F(Painters, ShowAnyNameAndAWindowOfAnySize) {
    profile.scores.change([](Scores& scores) {
        scores.add({{"classic"},
                    std::string("\"🚀漢\n\xff/") + std::string(5000, 'W'),
                    9'000'000'000'000,
                    1,
                    50,
                    ""});
        scores.add({{"classic"}, "", 1, 1, 100, "x"});
    });
    choose("SCORES");

    for (const PixelSize size : {PixelSize{1, 1}, {37, 900}, {900, 20}, {640, 480}}) {
        const Image image =
            CpuPainter().paint(frame(size.width, size.height), size.width, size.height);
        EXPECT_EQ(image.pixels.back() >> 24, 0xffU);
    }
}

TEST_F(Painters, ClassicsSpritesFillTheirBoxes) {
    for (const auto& file : files_in(source_folder / "assets/sprites", ".svg")) {
        if (file.filename().string().starts_with("classic-")) {
            const Image sprite = load_picture(file);
            const auto solid = std::ranges::count_if(
                sprite.pixels, [](std::uint32_t pixel) { return pixel >> 24 > 100; });
            EXPECT_GT(solid, std::ssize(sprite.pixels) * 7 / 10) << file;
        }
    }
}

}  // namespace
}  // namespace starsweep
