#include <map>
#include <regex>
#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "starsweep/app/run.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;
using Fields = std::map<std::string, std::string>;

std::vector<Fields> events_in(const std::string& text) {
    static const std::regex field(R"re("(\w+)":"?([^",}]*))re");
    const std::set<std::string> compared{"shot", "kill", "ram", "won", "lost"};

    std::vector<Fields> events;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        Fields fields;
        for (std::sregex_iterator match(line.begin(), line.end(), field), end; match != end;
             ++match) {
            fields[(*match)[1]] = (*match)[2];
        }
        if (compared.contains(fields["event"])) {
            events.push_back(fields);
        }
    }
    return events;
}

// The recorded game moved in jumps, and ours moves smoothly.
int tolerance(const fs::path& script, const std::string& event) {
    if (script.parent_path().filename() == "corrected" || event == "shot") {
        return 25;
    }
    return event == "kill" ? 200 : 300;
}

std::vector<fs::path> scenarios() {
    return files_in(source_folder / "tests/scenarios", ".toml");
}

class Scenario : public testing::TestWithParam<fs::path> {};

TEST_P(Scenario, GivesTheExpectedEvents) {
    std::ostringstream out;
    ASSERT_EQ(run({"simulate", "classic", "--pure", "--events", "--script", GetParam()}, out, out),
              0);

    std::vector<Fields> got = events_in(out.str());
    std::vector<Fields> expected =
        events_in(contents_of(fs::path(GetParam()).replace_extension(".expected.jsonl")));
    ASSERT_FALSE(expected.empty());
    ASSERT_EQ(got.size(), expected.size()) << out.str();

    for (std::size_t index = 0; index < got.size(); ++index) {
        EXPECT_NEAR(std::stoi(got[index]["ms"]), std::stoi(expected[index]["ms"]),
                    tolerance(GetParam(), expected[index]["event"]));
        got[index]["ms"] = expected[index]["ms"];
        EXPECT_EQ(got[index], expected[index]);
    }
}

INSTANTIATE_TEST_SUITE_P(Classic, Scenario, testing::ValuesIn(scenarios()), [](const auto& script) {
    return std::regex_replace(script.param.stem().string(), std::regex("-"), "_");
});

TEST(Scenarios, AreAllThere) {
    EXPECT_EQ(scenarios().size(), 16U);
}

}  // namespace
}  // namespace starsweep
