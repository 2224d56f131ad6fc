#include <algorithm>
#include <map>
#include <regex>
#include <sstream>

#include <gtest/gtest.h>

#include "support/folders.hpp"

namespace starsweep {
namespace {

// Each may include only those before it.
const std::vector<std::string> modules{"core", "engine",  "game",     "pilot", "files",
                                       "view", "screens", "platform", "app"};

// The first and last modules in which each library may appear.
const std::map<std::string, std::pair<std::string, std::string>> libraries{
    {"SDL", {"platform", "platform"}}, {"pixman", {"platform", "platform"}},
    {"toml++", {"files", "files"}},    {"CLI", {"app", "app"}},
    {"fmt", {"files", "app"}},         {"nlohmann", {"files", "files"}},
    {"utf8proc", {"core", "core"}},    {"fast_float", {"files", "files"}},
    {"zlib", {"files", "files"}},      {"pugixml", {"platform", "platform"}},
};

auto rank(const std::string& module) {
    return std::ranges::find(modules, module) - modules.begin();
}

// The lines of a file that break the rule.
std::vector<std::string> breaches(const std::string& module, bool is_public,
                                  const std::string& text) {
    static const std::regex ours(R"(starsweep/(\w+)/)");
    std::vector<std::string> found;

    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("#include")) {
            continue;
        }

        std::smatch match;
        bool wrong = line.find("../") != std::string::npos ||
                     (std::regex_search(line, match, ours) && rank(match[1]) > rank(module));
        for (const auto& [library, range] : libraries) {
            const bool allowed = !is_public && rank(module) >= rank(range.first) &&
                                 rank(module) <= rank(range.second);
            wrong = wrong || (line.find('<' + library) != std::string::npos && !allowed);
        }
        if (wrong) {
            found.push_back(line);
        }
    }
    return found;
}

TEST(Modules, UseOnlyThoseAboveThemAndKeepLibrariesOutOfPublicHeaders) {
    int files_read = 0;
    for (const std::string root : {"include/starsweep", "src"}) {
        for (const auto& file : files_in(source_folder / root, "pp")) {
            const std::string module =
                file.lexically_relative(source_folder / root).begin()->string();
            if (module != "main.cpp") {
                ASSERT_LT(rank(module), std::ssize(modules)) << file;
                EXPECT_EQ(breaches(module, root != "src", contents_of(file)),
                          std::vector<std::string>{})
                    << file;
                ++files_read;
            }
        }
    }
    EXPECT_GT(files_read, 100);
}

TEST(Modules, TheRuleCatchesEachKindOfBreach) {
    EXPECT_EQ(breaches("engine", false, "#include \"starsweep/game/hero.hpp\"").size(), 1U);
    EXPECT_EQ(breaches("view", false, "#include <SDL.h>").size(), 1U);
    EXPECT_EQ(breaches("files", true, "#include <toml++/toml.h>").size(), 1U);
    EXPECT_EQ(breaches("view", false, "#include \"../platform/sdl.hpp\"").size(), 1U);
    EXPECT_EQ(breaches("game", true, "#include \"starsweep/core/rect.hpp\"").size(), 0U);
#include <set>
#include <string>
#include <vector>
}

bool starts_a_thread(const std::string& text) {
    static const std::regex ways(
        R"(\bstd::(j?thread|async)\b|pthread_create|CreateThread|SDL_AddTimer)");
    return std::regex_search(text, ways);
}

// The watchdog has a thread of its own, since it must work when all else is stuck.
TEST(Threads, AreStartedOnlyByTheExecutorAndTheWatchdog) {
    std::set<std::string> starters;
    for (const std::string root : {"include/starsweep", "src"}) {
        for (const auto& file : files_in(source_folder / root, "pp")) {
            if (starts_a_thread(contents_of(file))) {
                starters.insert(
                    file.lexically_relative(source_folder / root).replace_extension().string());
            }
        }
    }
    EXPECT_EQ(starters, (std::set<std::string>{"app/desktop/stop_signals", "core/executor",
                                               "core/work_queue"}));
}

}  // namespace
}  // namespace starsweep
