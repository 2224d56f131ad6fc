// Hostile fire must stand out from everything that can be behind it.
#include <numeric>

#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/content/asset_names.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/platform/cpu_painter.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/view/game_view.hpp"

#include "support/desktop/process.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

// As the Web Content Accessibility Guidelines define them.
double luminance(std::uint32_t pixel) {
    const auto linear = [pixel](int shift) {
        const double level = (pixel >> shift & 0xff) / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

double contrast(double lighter, double darker) {
    return (lighter + 0.05) / (darker + 0.05);
}

class Contrast : public testing::Test {
protected:
    static std::unique_ptr<World> empty_sky(std::string_view backdrop, Ticks tick = seconds(3)) {
        auto world = new_game(stage_options(
            "wave = [{ kind = 'mine', path = [[900, 0, 60], [0, 99]] }]\nbackdrop = '" +
            std::string(backdrop) + "'"));
        run(*world, tick);
        return world;
    }

    static std::vector<std::pair<std::string_view, Ticks>> every_sky_at(
        std::initializer_list<Ticks> ticks) {
        std::vector<std::pair<std::string_view, Ticks>> skies;
        for (const std::string_view backdrop : backdrop_names()) {
            for (const Ticks tick : ticks) {
                skies.emplace_back(backdrop, tick);
            }
        }
        return skies;
    }

    Ticks brightest_lightning() {
        const auto world = empty_sky("ion-storm");
        std::pair<double, Ticks> brightest;
        for (; world->tick() < seconds(6); run(*world, 12)) {
            const std::vector<double> patch = shades(frame(*world), {0, 300, 720, 330});
            brightest = std::max(brightest,
                                 {std::accumulate(patch.begin(), patch.end(), 0.0), world->tick()});
        }
        return brightest.second;
    }

    Image frame(const World& world) {
        DrawList list;
        draw_game(Pen(list, images, 1280, 720), layout, world, {});
        return CpuPainter().paint(list, 1280, 720);
    }

    // The brightness of each pixel in an area of the field, darkest first.
    std::vector<double> shades(const Image& image, const Rect& area) const {
        const Vec2 corner = layout.field().top_left() + area.top_left() * layout.field_scale();
        const Size size = area.size() * layout.field_scale();
        std::vector<double> found;
        for (int y = 0; y < static_cast<int>(size.height); ++y) {
            for (int x = 0; x < static_cast<int>(size.width); ++x) {
                found.push_back(luminance(
                    image.at(static_cast<int>(corner.x) + x, static_cast<int>(corner.y) + y)));
            }
        }
        std::ranges::sort(found);
        return found;
    }

    std::unique_ptr<Rasteriser> rasteriser = make_rasteriser(build_folder / "assets");
    ImageCache images{*rasteriser};
    Layout layout{{1280, 720}, campaign_field};
};

TEST_F(Contrast, EachBulletIsAtLeast4Point5ToOneAgainstEveryPartOfEveryBackdrop) {
    // At the first of these moments lightning is at its brightest, and between them the layers
    // scroll.
    for (const auto& [backdrop, tick] : every_sky_at({brightest_lightning(), seconds(9)})) {
        const auto world = empty_sky(backdrop, tick);
        const Image sky = frame(*world);

        std::vector<Vec2> places;
        for (int place = 0; place < 14 * 15; ++place) {
            const std::div_t cell = std::div(place, 14);
            places.push_back(Vec2{static_cast<float>(cell.rem), static_cast<float>(cell.quot)} *
                                 50 +
                             Vec2{35, 35});
            world->spawn<Bullet>(places.back(), Vec2{0, 1}, static_cast<BulletShape>(place % 4));
        }
        const Image shot = frame(*world);

        for (const Vec2 place : places) {
            // Against all but the odd star near it; and its own rim is as dark, for when it crosses
            // fire.
            const std::vector<double> behind = shades(sky, Rect::around(place, {50, 50}));
            const std::vector<double> body = shades(shot, Rect::around(place, {10, 10}));
            const double bright = body[body.size() / 2];

            ASSERT_GE(contrast(bright, behind[behind.size() * 95 / 100]), 4.5)
                << backdrop << ' ' << place.x << ' ' << place.y;
            ASSERT_GE(contrast(bright, shades(shot, Rect::around(place, {22, 22})).front()), 4.5);
        }
    }
}

TEST_F(Contrast, EachShipsDensestFireIsDimmerThanABulletAndDrawnUnderIt) {
    for (const Ship* ship : all_ships()) {
        const auto world = empty_sky("low-orbit");
        world->first<Hero>()->board(*ship);
        world->first<Hero>()->weapon().power = max_power;
        run(*world, seconds(1), holding({Key::fire, Key::focus}));
        const std::vector<double> stream = shades(frame(*world), {320, 300, 400, 700});

        world->spawn<Bullet>(Vec2{360, 500}, Vec2{0, 1});
        const std::vector<double> bullet = shades(frame(*world), Rect::around({360, 500}, {6, 6}));

        EXPECT_GT(stream.back(), 0.3) << ship->name;
        EXPECT_LT(stream.back(), bullet[bullet.size() / 2]) << ship->name;
    }
}

}  // namespace
}  // namespace starsweep
