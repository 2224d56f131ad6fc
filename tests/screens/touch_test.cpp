#include <gmock/gmock.h>

#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/laser.hpp"
#include "starsweep/game/modes/runner/runner.hpp"
#include "starsweep/game/player/players.hpp"

#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using enum TouchEvent::Phase;

constexpr Size phone{780, 1328};
constexpr Vec2 bare_glass{390, 1290};

struct Touch : ::testing::Test, Rig {
    Touch() {
        context().window = phone;
        context().device = Device::touch;
    }

    void begin(const GameOptions& options = campaign_options(), bool practice = false) {
        context().open<PlayScreen>(Session(options, practice), PlayOptions{});
        wait(2);
    }

    void finger(TouchEvent::Phase phase, Vec2 pixel, std::int64_t id = 1) {
        shell.handle(TouchEvent{phase, id, pixel});
    }

    void tap_at(Vec2 pixel, std::int64_t id = 2) {
        finger(down, pixel, id);
        finger(up, pixel, id);
        wait(0.4);
    }

    void tap_on(const std::string& label) {
        const std::vector<Widget> widgets = menu().widgets();
        const auto found = std::ranges::find(widgets, label, &Widget::label);
        ASSERT_NE(found, widgets.end()) << label;
        tap_at((found->area.centre() - context().page_reach().top_left()) * context().page_scale());
    }

    Vec2 button_for(Action action) {
        const auto buttons = game().touch_buttons().value_or(std::vector<TouchButton>());
        return buttons
            .at(static_cast<std::size_t>(std::ranges::find(buttons, action, &TouchButton::action) -
                                         buttons.begin()))
            .centre;
    }

    const Hero& hero() { return *hero_of(world(), 0); }
    Layout layout() { return Layout::upright(phone, world().field(), true); }
    Vec2 ship_on_glass() {
        return layout().field().top_left() + hero().centre() * layout().field_scale();
    }
};

TEST_F(Touch, TheShipMovesAsFarAsTheFingerDoesWhereverThatLanded) {
    begin();
    const Vec2 before = ship_on_glass();

    finger(down, bare_glass);
    wait(0.3);
    EXPECT_LT(length(ship_on_glass() - before), 2);

    finger(move, bare_glass + Vec2{-120, -200});
    wait(1.2);
    EXPECT_LT(length(ship_on_glass() - before - Vec2{-120, -200}), 2);
}

TEST_F(Touch, AShipThatAFingerLandsOnComesOutFromUnderIt) {
    begin();
    const Vec2 landed = ship_on_glass();

    finger(down, landed);
    wait(1);

    EXPECT_NEAR(ship_on_glass().x, landed.x, 2);
    EXPECT_GT(landed.y - ship_on_glass().y, 120);
}

TEST_F(Touch, TheShipLeavesAWallAsSoonAsTheFingerTurnsBack) {
    begin();
    finger(down, {600, 1000});
    finger(move, {20, 1000});
    wait(1.5);
    const float at_wall = ship_on_glass().x;

    finger(move, {70, 1000});
    wait(0.5);

    EXPECT_NEAR(ship_on_glass().x - at_wall, 50, 2);
}

TEST_F(Touch, TheShipFiresWithNoFingerDown) {
    begin();
    EXPECT_FALSE(world().all<Laser>().empty());
}

TEST_F(Touch, ASecondThumbBombsWithoutDisturbingTheFirst) {
    begin();
    const int bombs = hero().weapon().bombs;
    const Vec2 before = ship_on_glass();

    finger(down, bare_glass);
    tap_at(button_for(Action::bomb));
    finger(move, bare_glass + Vec2{80, 0});
    wait(0.6);

    EXPECT_EQ(hero().weapon().bombs, bombs - 1);
    EXPECT_LT(length(ship_on_glass() - before - Vec2{80, 0}), 2);
}

TEST_F(Touch, FocusLatchesUntilItIsTappedAgainOrTheKeysTakeOver) {
    begin();
    tap_at(button_for(Action::focus));
    EXPECT_TRUE(context().input.held(Action::focus));
    tap_at(button_for(Action::focus));
    EXPECT_FALSE(context().input.held(Action::focus));

    tap_at(button_for(Action::focus));
    tap("Left");
    EXPECT_FALSE(context().input.held(Action::focus));
}

TEST_F(Touch, PracticeRewindsWhileItsButtonIsHeld) {
    begin(campaign_options(), true);
    const Ticks before = world().tick();

    finger(down, button_for(Action::rewind));
    wait(0.5);

    EXPECT_LT(world().tick(), before);
}

TEST_F(Touch, ATapMakesTheRunnerJump) {
    begin({.mode = &kind_named("runner", all_modes())});
    ASSERT_TRUE(world().first<Runner>()->on_ground());

    tap_at(bare_glass);

    EXPECT_FALSE(world().first<Runner>()->on_ground());
}

TEST_F(Touch, TapsAloneStartPauseAndLeaveAGame) {
    tap_on("CAMPAIGN");
    tap_on("START");
    wait(1);
    EXPECT_THAT(words(), HasSubstr("anywhere to fly"));

    tap_at(button_for(Action::pause));
    EXPECT_THAT(words(), Not(HasSubstr("CLICK")));
    tap_on("MAIN MENU");

    EXPECT_EQ(screen(), "Title");
    EXPECT_EQ(context().device, Device::touch);
}

TEST_F(Touch, EveryMenuFitsAnUprightPhoneWithRowsForAFinger) {
    lose_with_200_points();
    const auto check = [this] {
        EXPECT_TRUE(context().upright()) << screen();
        const Rect reach = context().page_reach();
        for (const Widget& widget : menu().widgets()) {
            const Rect& area = widget.area;
            EXPECT_TRUE(reach.contains(area.top_left()) &&
                        reach.contains({area.right, area.bottom}))
                << screen() << ": " << widget.label;
            EXPECT_TRUE(area.height() >= 40 || widget.label == "SEEK")
                << screen() << ": " << widget.label;
        }
    };

    check();
    for (const char* label : {"ENTER NAME", "WATCH REPLAY"}) {
        choose(label);
        check();
        tap("Escape");
    }
    choose("MAIN MENU");
    for (const char* label : {"CAMPAIGN", "ENDLESS", "CLASSIC", "ARCADE", "PRACTICE", "REPLAYS",
                              "SCORES", "OPTIONS", "HOW TO PLAY", "CREDITS"}) {
        check();
        choose(label);
        check();
        tap("Escape");
    }
}

TEST(UprightLayout, TheFieldIsAsWideAsAPhoneAndTheHudGivesWayToThumbs) {
    for (const Size window : {Size{390, 664}, Size{390, 844}, Size{1080, 1920}}) {
        const Layout layout = Layout::upright(window, campaign_field, true);
        EXPECT_NEAR(layout.field().width(), window.width, 1);
        EXPECT_GT(window.height - layout.field().bottom, window.width / 5);
    }
    EXPECT_TRUE(Layout::upright({390, 664}, campaign_field, true).slim_bar());
    EXPECT_FALSE(Layout::upright({390, 844}, campaign_field, true).slim_bar());

    const Rect on_tablet = Layout::upright({768, 1024}, campaign_field, true).field();
    EXPECT_NEAR(on_tablet.bottom, 1024, 1);
    EXPECT_GT(on_tablet.height(), 900);
}

}  // namespace
}  // namespace starsweep
