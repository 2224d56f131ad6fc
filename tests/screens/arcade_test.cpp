// The arcade games, as a player meets them.
#include <array>
#include <string>

#include <gmock/gmock.h>

#include "starsweep/engine/world.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/files/profile/settings.hpp"
#include "starsweep/platform/devices.hpp"

#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

class Arcade : public testing::TestWithParam<Device>, public Rig {
protected:
    void start(const std::string& game) {
        context().screens.go_home();
        wait(0.1);
        for (const std::string& label : {std::string("ARCADE"), game, std::string("START")}) {
            choose(label, GetParam());
        }
        wait(0.1);
    }

    void fire() {
        tap(std::array{"Space", "left", "a"}.at(static_cast<std::size_t>(GetParam())), GetParam());
        wait(0.1);
    }

    void steer_right() {
        if (GetParam() == Device::mouse) {
            point_at({700, 300});
        } else {
            hold(GetParam() == Device::pad ? "dpright" : "Right", GetParam());
        }
        wait(0.3);
    }

    Vec2 place() { return world().objects().front()->position(); }
};

TEST_P(Arcade, EachGameIsPlayedWithEachDevice) {
    for (const char* game : {"INVADERS", "CATCH"}) {
        start(game);
        const Vec2 before = place();
        steer_right();
        EXPECT_GT(place().x, before.x + 50) << game;
        EXPECT_EQ(place().y, before.y) << game;
    }

    start("RUNNER");
    wait(0.3);  // or a click would be half of a double click on Start
    fire();
    EXPECT_LT(place().y, 180);
}

TEST_P(Arcade, AfterAHitItStaysFrozenUntilFireRestartsItAtZero) {
    start("RUNNER");
    const_cast<World&>(world()).add_score(7);
    wait(10);
    EXPECT_EQ(world().outcome(), Outcome::lost);
    EXPECT_THAT(words(), HasSubstr("NEW BEST"));

    fire();
    EXPECT_EQ(world().score(), 0);
    EXPECT_FALSE(world().over());
    EXPECT_EQ(profile.scores.get().best({"runner"}), 7);
}

TEST_P(Arcade, ClickingTheOfferOfResultsLeadsThere) {
    start("RUNNER");
    wait(10);

    shell.handle(PointerEvent{last_offer(Layout(context().window, world().field())).centre()});
    tap("left", Device::mouse);
    wait(0.1);

    EXPECT_EQ(screen(), "Results");
}

TEST_P(Arcade, AutoFireDoesNotTakeTheJumpAway) {
    context().set(&Settings::auto_fire, true);
    start("RUNNER");
    wait(1);
    EXPECT_EQ(place().y, 210);
    fire();
    EXPECT_LT(place().y, 180);
}

TEST_P(Arcade, PausingLeadsToThatGamesInstructions) {
    start("CATCH");
    tap("Escape");
    choose("HOW TO PLAY", GetParam());
    EXPECT_THAT(words(), HasSubstr("Leave the mines"));
}

TEST_P(Arcade, TheTipsStandBesideTheField) {
    start("CATCH");
    wait(1);

    EXPECT_THAT(words(), HasSubstr("Leave the mines"));
}

INSTANTIATE_TEST_SUITE_P(Devices, Arcade,
                         testing::Values(Device::keyboard, Device::mouse, Device::pad));

}  // namespace
}  // namespace starsweep
