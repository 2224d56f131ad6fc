// Names as they reach a terminal or a reader of JSON.
#include <gmock/gmock.h>

#include "starsweep/core/utf8.hpp"
#include "starsweep/files/report.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

TEST(PrintedNames, HaveWhatATerminalWouldObeySpeltOut) {
    EXPECT_EQ(printable("a\x1b[1m\n\r\x7f"), R"(a\x1b[1m\n\x0d\x7f)");
    EXPECT_EQ(printable("\xc2\x9b"), R"(\u009b)");
    EXPECT_EQ(printable("\xe2\x80\xae!\xe2\x80\xac"), R"(\u202e!\u202c)");
}

TEST(PrintedNames, HaveEachByteThatIsNotUtf8SpeltOut) {
    EXPECT_EQ(printable("a\x9b"), R"(a\x9b)");
    EXPECT_EQ(printable("\xc0\x9b"), R"(\xc0\x9b)");
    EXPECT_EQ(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)");
    EXPECT_EQ(printable("\xf4\x90\x80\x80"), R"(\xf4\x90\x80\x80)");
    EXPECT_EQ(printable("\xe9t\xe9"), R"(\xe9t\xe9)");
}

TEST(PrintedNames, AreLeftAloneInAnyScript) {
    EXPECT_EQ(printable("C:\\été мои 遊 שלום 🚀"), "C:\\été мои 遊 שלום 🚀");
}

TEST(PrintedNames, AreEscapedInJson) {
    const auto line_with = [](std::string_view name) {
        GameOptions options = classic_options();
        Mode mode = *options.mode;
        mode.name = name;
        options.mode = &mode;
        return result_line(options, {});
    };
    EXPECT_THAT(line_with("a\"b\\"), testing::StartsWith(R"({"mode":"a\"b\\",)"));
    EXPECT_THAT(line_with("\x1b\xc2\x9b\xff"),
                testing::StartsWith(R"({"mode":"\u001b\u009b\ufffd",)"));
    EXPECT_THAT(line_with("été"), testing::StartsWith(R"({"mode":"été",)"));
}

}  // namespace
}  // namespace starsweep
