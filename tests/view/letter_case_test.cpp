#include <gtest/gtest.h>

#include "starsweep/files/io/names.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

TEST(Capitals, AreGivenInAnyScriptThatHasThem) {
    EXPECT_EQ(capitals("Zoë"), "ZOË");
    EXPECT_EQ(capitals("мои ζωή 遊 🚀 2×"), "МОИ ΖΩΉ 遊 🚀 2×");
    EXPECT_EQ(capitals("Straße"), "STRASSE");
}

TEST(Capitals, LeaveBytesThatAreNotUtf8AsTheyAre) {
    EXPECT_EQ(capitals("z\xe9z\x80\xc3"), "Z\xe9Z\x80\xc3");
}

TEST(NamesInFiles, IgnoreTheCaseOfAsciiLettersAlone) {
    EXPECT_TRUE(same_name("Zoë", "zOë"));
    EXPECT_FALSE(same_name("Zoë", "ZoË"));
    EXPECT_EQ(lower_case("ZOË"), "zoË");
}

}  // namespace
}  // namespace starsweep
