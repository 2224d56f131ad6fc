// A stage is accepted up to each limit and no further, and costs no more than its size suggests.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "starsweep/files/content/stage_watcher.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/files/stage_file.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

// Each "@" in the piece becomes its number.
std::string numbered(const std::string& piece, int count) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        for (const char letter : piece) {
            text += letter == '@' ? std::to_string(number) : std::string(1, letter);
        }
    }
    return text;
}

class StageLimits : public testing::Test {
protected:
    SharedStage load(const std::string& text, const ImageCheck& check = {}) const {
        return load_stage(folder.write("s.toml", text), Difficulty::normal, check);
    }

    std::string faults(const std::string& text) const {
        return error_of([&] { load(text); });
    }

    const std::string one_wave = "[[wave]]\nkind = 'mine'\n";
    const std::string blank_svg = "<svg width='9' height='9'></svg>";
    Scratch folder;
};

TEST_F(StageLimits, EachListMayReachItsLimitButNotPassIt) {
    struct Limit {
        std::string before;
        std::string piece;
        std::string after;
        int most;
    };
    const std::string enemy = one_wave + "[enemy.a]\nlike = 'mine'\n";
    const std::vector<Limit> limits{
        {"", one_wave, "", 2000},
        {one_wave, "[path.p@]\npoints = [[0, 9]]\n", "", 200},
        {one_wave, "[enemy.e@]\nlike = 'mine'\n", "", 200},
        {one_wave, "[enemy.e@]\nimage = '@.svg'\n", "", 24},
        {"name = '", "é", "'\n" + one_wave, 30},
        {"story = [", "'a',", "]\n" + one_wave, 5},
        {"story = ['", "é", "']\n" + one_wave, 110},
        {one_wave + "say = '", "é", "'", 70},
        {one_wave + "path = [", "[0, @],", "]", 64},
        {one_wave + "fire = [", "{},", "]", 8},
        {one_wave + "fire.from = [", "[0, 0],", "]", 8},
        {enemy + "parts = [", "{ kind = 'mine' },", "]", 24},
        {enemy + "boxes = [", "[0, 0, 20, 20],", "]", 24},
        {enemy + "engines = [", "[0, 0],", "]", 12},
        {enemy + "phase = [", "{ health = 1 },", "]", 12},
    };
    for (int image = 0; image <= 24; ++image) {
        folder.write(fmt::format("{}.svg", image), blank_svg);
    }

    for (const auto& [before, piece, after, most] : limits) {
        EXPECT_EQ(faults(fmt::format("{}{}{}", before, numbered(piece, most), after)),
                  "nothing thrown")
            << piece;
        EXPECT_THAT(faults(fmt::format("{}{}{}", before, numbered(piece, most + 1), after)),
                    HasSubstr(fmt::format("at most {} ", most)));
    }
}

TEST_F(StageLimits, TheLastWaveCountsTowardTheEnemiesExceptInAReplay) {
    const std::string full_wave = one_wave + "count = 200\n";
    const std::string full = numbered(full_wave, 250);

    EXPECT_EQ(faults(full), "nothing thrown");
    EXPECT_THAT(faults(full + one_wave), HasSubstr("at most 50000 enemies"));
    EXPECT_THAT(faults(full + one_wave + "only = ['expert']"), HasSubstr("at most 50000 enemies"));
    const auto old = source_folder / "tests/released/0.1.0/games/over-the-enemy-limit.replay";
    EXPECT_EQ(load_replay(old).options.stages.at(0)->entrances.size(), 50'200U);
}

TEST_F(StageLimits, WavesShareWhatTheyTakeFromAKind) {
    const SharedStage stage =
        load("enemy.boss = { like = 'mine', phase = { health = 1 } }\n" +
             numbered("[[wave]]\nkind = 'boss'\n[[wave]]\nkind = 'hauler'\nfire = []\n" + one_wave +
                          "fire = { launch = 'mite' }\n",
                      2));
    const auto kind = [&stage](std::size_t wave) -> const EnemyKind& {
        return stage->entrances.at(wave).wave->kind;
    };

    EXPECT_EQ(&kind(0).phases.at(0), &kind(3).phases.at(0));
    EXPECT_EQ(kind(1).parts.at(0).kind, kind(4).parts.at(0).kind);
    EXPECT_EQ(kind(2).attacks.at(0).launches, kind(5).attacks.at(0).launches);
}

TEST_F(StageLimits, ALineThatIsTooLongIsNotSearchedForButtons) {
    EXPECT_THAT(faults(one_wave + "say = '" + numbered("{bom}", 20) + "'"),
                testing::EndsWith("at most 70 letters"));
}

TEST_F(StageLimits, APictureThatFailsIsDecodedOnceHoweverOftenItIsUsedOrWatched) {
    folder.write("a.svg", blank_svg);
    const SharedStage sound = load(one_wave);
    int decodes = 0;
    const auto refuse = [&decodes](std::string_view) {
        ++decodes;
        throw std::runtime_error("it is blank");
    };

    EXPECT_THAT(
        error_of([&] { load(one_wave + numbered("[enemy.e@]\nimage = 'a.svg'\n", 9), refuse); }),
        HasSubstr("it is blank"));
    EXPECT_EQ(decodes, 1);

    StageWatcher watcher(folder / "s.toml", sound, Difficulty::normal, refuse);
    watcher.poll();
    watcher.poll();
    EXPECT_THAT(watcher.error(), HasSubstr("it is blank"));
    EXPECT_EQ(decodes, 2);
}

}  // namespace
}  // namespace starsweep
