#include "starsweep/files/profile/joystick_maps.hpp"

#include <gmock/gmock.h>

namespace starsweep {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class JoysticksFile : public testing::Test {
protected:
    JoystickMaps read(const std::string& text) {
        problems.clear();
        return read_joystick_maps(Value::parse(text, "joysticks.toml"), problems);
    }

    const std::string model = "03000000abcd00001234000010010000";
    const std::string heading = "[" + model + "]\n";
    Problems problems;
};

TEST_F(JoysticksFile, KeepsEveryKindOfControlAndAnyName) {
    using Kind = JoystickControl::Kind;
    const JoystickMap map{
        "Stick,a:b9\n\"two\"]",
        {JoystickControl{Kind::hat, 1, 3}, JoystickControl{Kind::axis, 2, 0}, std::nullopt,
         JoystickControl{Kind::trigger, 5, 1}, JoystickControl{Kind::button, 255}}};
    const JoystickMaps maps{{model, map}, {std::string(32, '0'), map}};

    const std::string text = write_joystick_maps(maps);

    EXPECT_THAT(text, HasSubstr("up = \"hat 1 left\"\ndown = \"axis 2 -\"\n"
                                "right = \"trigger 5 +\"\na = \"button 255\"\n"));
    EXPECT_TRUE(read("version = 1\n" + text) == maps);
    EXPECT_THAT(problems, ElementsAre());
}

TEST_F(JoysticksFile, IsReadAsPeopleTypeIt) {
    const JoystickMaps typed =
        read("[03000000ABCD00001234000010010000]\r\nUP = ' Axis  1- '\r\nb = ''");

    EXPECT_THAT(problems, ElementsAre());
    EXPECT_TRUE(typed == read(heading + "up = 'axis 1 -'"));
}

TEST_F(JoysticksFile, HasABadControlNamedWithItsPlaceAndLeftOut) {
    const JoystickMaps rest = read(heading + "a = 'button 0'");

    for (const char* bad : {"3", "'b3'", "'button'", "'button -1'", "'button 256'", "'button 1.5'",
                            "'button 99999999999999999999'", "'button 1,x:b2'", "'button 1 up'",
                            "'hat 0'", "'hat 0 +'", "'axis 1'", "'axis 1 + +'", "'button 0'"}) {
        EXPECT_TRUE(read(heading + "a = 'button 0'\nb = " + bad) == rest) << bad;
        EXPECT_THAT(problems, ElementsAre(HasSubstr("joysticks.toml:3:5: "))) << bad;
    }
}

TEST_F(JoysticksFile, HasABadJoystickLeftOutAndTheOthersKept) {
    const JoystickMaps maps = read("['stick,a:b0']\na = 'button 0'\n" + heading +
                                   "a = 'button 0'\nstrat = 'button 1'\n"
                                   "[03000000ABCD00001234000010010000]\na = 'button 2'\n"
                                   "[00000000000000000000000000000000]\nname = 'Empty'\n");

    EXPECT_THAT(problems, ElementsAre(HasSubstr(":1:1: \"stick,a:b0\" is not a joystick's id"),
                                      HasSubstr("did you mean \"start\"?"),
                                      HasSubstr("given twice"), HasSubstr("has no controls")));
    EXPECT_TRUE(maps == read(heading + "a = 'button 0'"));
}

}  // namespace
}  // namespace starsweep
