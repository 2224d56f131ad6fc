#include "starsweep/files/script.hpp"

#include <gmock/gmock.h>

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

Script script_of(const std::string& inputs) {
    return parse_script("inputs = [\n" + inputs + "\n]", "run.toml");
}

std::string script_error(const std::string& text) {
    return error_of([&] { parse_script(text, "run.toml"); });
}

TEST(Scripts, APressLastsOneTickFromTheFirstTickAtOrAfterItsTime) {
    const Tape tape = script_of(R"({ ms = 101, press = "fire" })").tape;

    EXPECT_EQ(tape.at(12), Input{});
    EXPECT_EQ(tape.at(13), holding({Key::fire}));
    EXPECT_EQ(tape.at(14), Input{});
}

TEST(Scripts, InputsMayComeInAnyOrderAndTiesGoInFileOrder) {
    const Tape tape = script_of(R"({ ms = 500, release = "left" }, { ms = 0, hold = "left" },
                                   { ms = 500, hold = "left" }, { ms = 900, release = "left" },
                                   { ms = 0, place = [1, 2] }, { ms = 0, place = [3, 4] })")
                          .tape;

    EXPECT_EQ(tape.at(0)[0].place, (Vec2{3, 4}));
    EXPECT_EQ(tape.at(107), holding({Key::left}));
    EXPECT_EQ(tape.at(108), Input{});
}

TEST(Scripts, ReadTheSameHoweverTheyAreSavedOrTyped) {
    const Script clean =
        parse_script("end_ms = 500\ninputs = [{ ms = 100, press = \"fire\" }]", "a");
    const Script typed = parse_script(
        "\xef\xbb\xbfVersion = 1.0\r\nEND_MS = 500.0\r\n[[Inputs]]\r\nMs = 1e2\r\nPress = "
        "'Fire'\r\n",
        "b");

    EXPECT_EQ(typed.tape, clean.tape);
    EXPECT_EQ(typed.end, 60);
}

TEST(Scripts, EachFaultIsNamedWithItsPlaceAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"end_ms = nan", R"(run.toml:1:10: "end_ms" needs a number from 0 to 86400000, not nan)"},
        {"end_ms = true", "not true"},
        {"end_ms = '5'", R"(not the text "5")"},
        {"inputs = [{ ms = -1, press = 'fire' }]", R"(run.toml:1:18: "ms" needs a number)"},
        {"inputs = [{ ms = 0, press = 'fyre' }]",
         R"(1:29: unknown key "fyre"; did you mean "fire"?)"},
        {"inputs = [{ ms = 0, pres = 'fire' }]",
         R"(1:21: unknown name "pres"; did you mean "press"?)"},
        {"inputs = [{ press = 'fire' }]", R"(1:11: "ms" is missing)"},
        {"inputs = [{ ms = 0 }]", "does nothing"},
        {"inputs = [{ ms = 0, place = [1] }]", "needs two numbers"},
        {"inputs = [{ ms = 0, place = [inf, 1] }]", "not inf"},
        {"inputs = [3]", "needs a table"},
        {"end_ms = 1\nEnd_Ms = 2", "2:10: \"end_ms\" is given twice"},
        {"version = 2", "from a newer Starsweep"},
        {"\ninputs = [{", "run.toml:2:"},
        {"[!]", "run.toml:1:2"},
    };
    for (const auto& [text, message] : faults) {
        EXPECT_THAT(script_error(text), HasSubstr(message));
    }
}

TEST(Scripts, DeepNestingIsRefusedBeforeItCanOverflowTheStack) {
    for (const std::string part : {"a.", "\"a,=#\".", "'\\'."}) {
        std::string key;
        for (int count = 0; count < 50'000; ++count) {
            key += part;
        }
        EXPECT_THAT(script_error("x = \"\"\"\"a\"\"\"\" # it's\n" + key + "z = 1"),
                    HasSubstr("run.toml:2: a name has more than 16"));
    }
    EXPECT_THAT(script_error("inputs = " + std::string(50'000, '[')), HasSubstr("nested"));
    EXPECT_EQ(script_error("# " + std::string(99, '.')), "nothing thrown");
}

TEST(Scripts, AMissingOrOversizedFileOrAFolderIsRefused) {
    const Scratch folder;
    const auto huge = folder.write("huge.toml", std::string(script_size_limit + 1, '\n'));

    EXPECT_THAT(error_of([&] { load_script(folder / "none.toml"); }),
                HasSubstr("none.toml: cannot read: No such"));
    EXPECT_THAT(error_of([&] { load_script(folder.path()); }), HasSubstr("Is a directory"));
    EXPECT_THAT(error_of([&] { load_script(huge); }), HasSubstr("larger than the limit of 8 MiB"));
}

}  // namespace
}  // namespace starsweep
