#include <set>

#include <gmock/gmock.h>

#include "starsweep/screens/menus/title_screen.hpp"

#include "support/rig.hpp"

namespace starsweep {
namespace {

class Monkey : public testing::Test, public Rig {
protected:
    template <class Items>
    const auto& any(const Items& items) {
        return items[static_cast<std::size_t>(random.whole(0, std::ssize(items) - 1))];
    }

    void act() {
        const std::int64_t roll = random.whole(0, 199);
        const auto pad = static_cast<std::size_t>(random.whole(0, 1));
        const Vec2 point{random.real(-0.1F, 1.1F), random.real(-0.1F, 1.1F)};

        if (roll < 130) {
            const Device device = any(slot_devices);
            const std::string& name = any(buttons.at(static_cast<std::size_t>(device)));
            const std::size_t owner = device == Device::pad ? pad : 0;
            shell.handle(ButtonEvent{device, name, true, owner, roll == 0});
            shell.handle(ButtonEvent{device, name, roll < 10, owner});
        } else if (roll < 145) {
            shell.handle(
                TouchEvent{static_cast<TouchEvent::Phase>(roll % 3),
                           random.whole(0, 2),
                           {point.x * context().window.width, point.y * context().window.height}});
        } else if (roll < 165) {
            shell.handle(PointerEvent{
                {point.x * context().window.width, point.y * context().window.height}});
        } else if (roll < 180) {
            shell.handle(StickEvent{pad, at_most(point * 2 - Vec2{1, 1}, roll < 172 ? 1 : 0.1F)});
        } else if (roll < 186) {
            shell.handle(WheelEvent{static_cast<int>(random.whole(-2, 2))});
        } else if (roll < 192) {
            shell.handle(TextEvent{any(std::array{"a", " ", "🚀", "\"", "ж", "../"})});
        } else if (roll < 194) {
            shell.handle(roll == 192 ? Event(AwayEvent{}) : PadEvent{pad, point.x < 0.5F});
        } else if (roll < 196) {
            context().window = {std::round(150 + 900 * point.x), std::round(150 + 700 * point.y)};
        }
    }

    // From any screen, Escape and then the main menu's own entry lead home.
    void expect_a_way_home() {
        for (int presses = 0; presses < 8 && screen() != "Title"; ++presses) {
            screen() == "Paused" ? choose("MAIN MENU") : tap("Escape");
            wait(0.05);
        }
        EXPECT_EQ(screen(), "Title");
    }

    Random random{1};
    ButtonNames buttons = test_buttons();
    BlankRasteriser rasteriser;
    ImageCache images{rasteriser};
};

TEST_F(Monkey, FindsNoCrashAndNoDeadEnd) {
    std::set<std::string> visited;

    for (int event = 1; event <= 20'000 * soak_factor(); ++event) {
        act();
        shell.update(std::chrono::milliseconds(random.whole(0, 40)));
        if (shell.closed()) {
            shell.context().open<TitleScreen>();
        }
        visited.insert(screen());

        if (event % 100 == 0) {
            shell.draw(images, static_cast<int>(context().window.width),
                       static_cast<int>(context().window.height));
        }
        if (event % 400 == 0) {
            expect_a_way_home();
            ASSERT_FALSE(HasFailure()) << "after event " << event;
        }

        // Left alone it would seldom find the controls, or live to see the results.
        if (event % 2000 == 1200) {
            choose("OPTIONS");
            choose("CONTROLS");
        } else if (event % 2000 == 0) {
            shell.handle(AwayEvent{});
            profile.settings.change([](Settings& all) { all = {}; });
            profile.scores.change([](Scores& all) { all = {}; });
            lose_with_200_points();
            if (event % 4000 == 0) {
                choose("WATCH REPLAY");
            }
        }
    }

    EXPECT_THAT(visited,
                testing::IsSupersetOf({"Title", "Campaign", "Classic", "Practice", "Paused",
                                       "Results", "Your name", "Replays", "Replay", "Scores",
                                       "Options", "Controls", "How to play", "Credits"}));
}

}  // namespace
}  // namespace starsweep
