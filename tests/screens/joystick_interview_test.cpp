#include "starsweep/screens/input/joystick_interview.hpp"

#include <gtest/gtest.h>

namespace starsweep {
namespace {

// The name of what is pressed as the only axis passes through these positions.
std::string presses_along(float rest, const std::vector<float>& positions) {
    JoystickInterview interview({.axes = {{positions.front(), rest}}});

    std::string names;
    for (const float position : positions) {
        if (const auto control = interview.watch({.axes = {{position, rest}}})) {
            names += control_name(*control) + ";";
        }
    }
    return names;
}

TEST(JoystickInterviews, TakeNoAnswerFromATriggerThatIsLetGo) {
    EXPECT_EQ(presses_along(-1, {1, 0, -1}), "");
    EXPECT_EQ(presses_along(-1, {1, 0, -1, 0, 1, 0, -1}), "trigger 0 +;");
}

TEST(JoystickInterviews, TakeOneAnswerFromAnAxisThatTrembles) {
    EXPECT_EQ(presses_along(0, {0.2F, 0.4F, 0.7F, 0.6F, 0.7F, 0.5F, 0.9F, 0.3F}), "axis 0 +;");
}

}  // namespace
}  // namespace starsweep
