// A game that a released version recorded plays to its stored result in every later one.

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "starsweep/engine/history.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/files/report.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

const std::filesystem::path released = source_folder / "tests/released/0.1.0";

std::uint64_t fnv_1a(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::vector<std::string> stored_lines() {
    std::vector<std::string> lines;
    std::istringstream text(contents_of(released / "results.txt"));
    for (std::string line; std::getline(text, line);) {
        if (!line.starts_with('#')) {
            lines.push_back(line);
        }
    }
    return lines;
}

// Plays the file, and describes the game as results.txt does.
std::string line_for(const std::string& file) {
    const Replay replay = load_replay(released / file);
    const auto world = new_game(replay.options);
    std::ostringstream printed;
    const EventLog log(*world, printed);

    while (agrees(*world, replay) && world->tick() < replay.result.ticks) {
        world->step(replay.tape.at(world->tick()));
    }
    EXPECT_TRUE(agrees(*world, replay)) << file << " goes astray at tick " << world->tick();

    const Result result = result_of(*world);
    const std::string events = printed.str();
    return fmt::format("{} {} {} {} {} {} {} {} {:016x}", file, name_of(result.outcome),
                       result.ticks, result.score, result.lives, result.deaths, result.stage,
                       std::ranges::count(events, '\n'), fnv_1a(events));
}

// In shares, so that they can run side by side.
constexpr std::size_t shares = 4;
class ReleasedGames : public testing::TestWithParam<std::size_t> {};

TEST_P(ReleasedGames, PlayToTheirStoredResultsWithTheSameEvents) {
    const std::vector<std::string> lines = stored_lines();
    ASSERT_EQ(lines.size(), files_in(released, ".replay").size());

    for (std::size_t index = GetParam(); index < lines.size(); index += shares) {
        EXPECT_EQ(line_for(lines[index].substr(0, lines[index].find(' '))), lines[index]);
    }
}

// Between them these use every key of a stage, every built-in enemy and every boss.
TEST(ReleasedStages, PlayTheSameOnceTheyAreSavedInTodaysFormat) {
    int played = 0;
    for (const auto& file : files_in(released / "games", ".replay")) {
        const Replay old = load_replay(file);
        if (old.options.chosen_stage && old.result.ticks < seconds(200)) {
            EXPECT_EQ(first_mismatch(decode_replay(encode_replay(old), "a")), std::nullopt) << file;
            ++played;
        }
    }
    EXPECT_GT(played, 30);
}

INSTANTIATE_TEST_SUITE_P(Version010, ReleasedGames, testing::Range<std::size_t>(0, shares));

}  // namespace
}  // namespace starsweep
