#include "starsweep/files/stage_file.hpp"

#include <gmock/gmock.h>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/pilot/autopilot.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

const std::string square =
    "<svg width='40' height='20'><rect width='40' height='20' fill='#ff0000'/></svg>";

SharedStage stage_of(const std::string& text, Difficulty difficulty = Difficulty::normal) {
    return parse_stage({"belt.toml", text}, difficulty);
}

std::string faults_in(const std::string& text) {
    return error_of([&] { stage_of(text); });
}

std::vector<std::pair<Ticks, float>> entrances_of(const std::string& wave) {
    std::vector<std::pair<Ticks, float>> entrances;
    const SharedStage stage = stage_of("wave = [{ kind = 'skiff', after = 0, " + wave + " }]");
    for (const Entrance& entrance : stage->entrances) {
        entrances.emplace_back(entrance.time / ticks_per_second, entrance.x);
    }
    return entrances;
}

TEST(StageFiles, FormationsPlaceAndTimeTheirMembers) {
    using Entrances = std::vector<std::pair<Ticks, float>>;
    EXPECT_EQ(entrances_of("count = 2, lane = 1, mirror = true, gap = 1"),
              (Entrances{{0, 630}, {1, 630}}));
    EXPECT_EQ(entrances_of("count = 2, formation = 'line'"), (Entrances{{0, 315}, {0, 405}}));
    EXPECT_EQ(entrances_of("count = 3, formation = 'vee', gap = 1"),
              (Entrances{{0, 360}, {1, 270}, {1, 450}}));
    EXPECT_EQ(entrances_of("count = 2, formation = 'diagonal', spacing = 20, gap = 1"),
              (Entrances{{0, 350}, {1, 370}}));
    EXPECT_EQ(entrances_of("count = 3, formation = 'pincer', lane = 2, gap = 1"),
              (Entrances{{0, 180}, {0, 540}, {1, 180}}));
}

TEST(StageFiles, AWaveOverridesItsKindAndADifficultyOverridesTheWave) {
    const std::string text = R"(
        [[wave]]
        kind = "sniper"
        health = 7
        speed = 240
        fire = []
        drop = "magnet"
        hard = { count = 3, health = 8 }
        expert = { health = 9 }
        [[wave]]
        kind = "mine"
        only = ["easy"])";

    const SharedStage normal = stage_of(text);
    EXPECT_EQ(normal->entrances.at(0).wave->kind.health, 7);
    EXPECT_EQ(normal->entrances.at(0).wave->speed, 2);
    EXPECT_TRUE(normal->entrances.at(0).wave->kind.attacks.empty());
    EXPECT_EQ(normal->entrances.at(0).drop->name, "magnet");
    EXPECT_EQ(stage_of(text, Difficulty::easy)->entrances.at(1).time, seconds(6));
    EXPECT_EQ(stage_of(text, Difficulty::expert)->entrances.size(), 3U);
    EXPECT_EQ(stage_of(text, Difficulty::expert)->entrances.at(0).wave->kind.health, 9);
}

TEST(StageFiles, EveryFaultIsReportedOnceInOrderWithItsPlace) {
    EXPECT_EQ(faults_in(R"(music = "bos"
[[wave]]
kind = "darer"
cout = 3
speed = nan
count = -1
expert = { lane = "left" }
[[wave]]
count = 1e9)"),
              R"(belt.toml:1:9: unknown music "bos"; did you mean "boss"?
belt.toml:3:8: unknown enemy "darer"; did you mean "darter"?
belt.toml:4:1: unknown name "cout"; did you mean "count"?
belt.toml:5:9: "speed" needs a number from 20 to 800, not nan
belt.toml:6:9: "count" needs a whole number from 1 to 200, not -1
belt.toml:7:19: "lane" needs a number from 1 to 7, not the text "left"
belt.toml:8:1: "kind" is missing
belt.toml:9:9: "count" needs a whole number from 1 to 200, not 1000000000.0)");
}

TEST(StageFiles, OtherMistakesAreNamed) {
    const std::string wave = "wave = [{ kind = 'skiff' }]\n";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"name = 'x'", "\"wave\" is missing"},
        {"wave = [{ kind = 'skiff', only = ['hard'] }]", "no enemies at all on easy"},
        {"version = 2", "newer Starsweep"},
        {wave + "enemy.a = { health = 3 }", "needs a \"sprite\" or an \"image\""},
        {wave + "enemy.a = { sprite = '../../x' }", "for a file of your own use"},
        {wave + "enemy.a = { like = 'b' }\nenemy.b = { like = 'a' }",
         "\"b\" must be defined above"},
        {wave + "enemy.a = { like = 'mine', phase = [{ health = 1 }], fire = {} }",
         "\"fire\" has no effect"},
        {wave + "enemy.a = { like = 'mine', hitbox = 2 }", "from 12 to 720"},
        {wave + "enemy.a = { like = 'mine', fire = { speed = 601 } }", "from 40 to 600"},
        {wave + "path.a = { points = [[1]] }", "like [x, y] or [x, y, seconds to wait]"},
        {wave + "path.a = { points = [] }", "at least one point"},
    };
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(faults_in(text), HasSubstr(message));
    }
}

TEST(StageFiles, WithNoNameAsAReplayMayCarryStillReportTheirFaults) {
    EXPECT_EQ(error_of([] { parse_stage({"", "name = 'x'"}, Difficulty::normal); }),
              ":1:1: \"wave\" is missing");
}

TEST(StageFiles, ReadTheSameHoweverTheyAreSavedOrTyped) {
    const auto checksum_of = [](const std::string& text) {
        return result_of(played(stage_options(text), fidget(1), seconds(6)).world()).checksum;
    };
    EXPECT_EQ(checksum_of("\xef\xbb\xbf[Enemy.Wasp]\r\nLike = 'SNIPER'\r\n[[Wave]]\r\nKind = "
                          "'wasp'\r\nCount = 2.0\r\nAfter = 1\r\n"),
              checksum_of("wave = [{ kind = 'sniper', count = 2, after = 1.0 }]"));
}

class StagePictures : public testing::Test {
protected:
    SharedStage with_image(const std::string& name) const {
        return load_stage(folder.write("mine/s.toml",
                                       "wave = [{ kind = 'a' }]\nenemy.a = { size = 80, image = '" +
                                           name + "' }"),
                          Difficulty::normal);
    }

    std::string fault_with(const std::string& name) const {
        return error_of([&] { with_image(name); });
    }

    Scratch folder;
};

TEST_F(StagePictures, AreFoundBesideTheStageAndTravelInItsReplays) {
    folder.write("mine/art/wasp.svg", square);
    GameOptions options = campaign_options();
    options.stages = {with_image("Art\\Wasp.svg")};
    const Replay replay = played(options, fidget(1), seconds(5)).replay();

    const Replay copy = decode_replay(encode_replay(replay), "a");
    EXPECT_EQ(*copy.options.stages.at(0)->entrances.at(0).wave->kind.image, square);
    EXPECT_EQ(copy.options.stages[0]->entrances.at(0).wave->kind.picture, (Size{80, 40}));
    EXPECT_EQ(first_mismatch(copy), std::nullopt);
}

TEST_F(StagePictures, MustBeInsideTheStagesFolder) {
    const auto outside = folder.write("secret.svg", square);
    folder.write("mine/wasp.svg", square);
    std::filesystem::create_symlink(outside, folder / "mine/link.svg");

    for (const std::string& name :
         {outside.string(), std::string("../secret.svg"), std::string("link.svg")}) {
        EXPECT_THAT(fault_with(name), HasSubstr("only files inside its own folder"));
    }
    EXPECT_THAT(fault_with("wosp.svg"),
                HasSubstr("s.toml:2:32: cannot use the image \"wosp.svg\": unknown file "
                          "\"wosp.svg\"; did you mean \"wasp.svg\"?"));
}

TEST_F(StagePictures, ThatAreEnormousOrBrokenAreRefusedBeforeDecoding) {
    using namespace std::string_literals;
    folder.write("mine/big.png",
                 "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\1\0\0\0\0\0\1"s + "12345678IEND");
    folder.write("mine/big.svg",
                 "<svg stroke-width='1' width='100%' height='100%' viewBox='0,0 9000 10'></svg>");
    folder.write("mine/cut.svg", square.substr(0, 40));
    folder.write("mine/long.svg", square + std::string(image_size_limit, ' '));

    folder.write("mine/dashed.svg",
                 "<svg width='9' height='9'><path d='M0,0H1e9' stroke-dasharray='2'/></svg>");
    folder.write("mine/solid.svg",
                 "<svg width='9' height='9'><path style='stroke-dasharray:none'/></svg>");

    EXPECT_THAT(fault_with("dashed.svg"), HasSubstr("dashed strokes"));
    EXPECT_EQ(fault_with("solid.svg"), "nothing thrown");
    EXPECT_THAT(fault_with("big.png"), HasSubstr("65536 by 1,"));
    EXPECT_THAT(fault_with("big.svg"), HasSubstr("9000 by 10,"));
    EXPECT_THAT(fault_with("cut.svg"), HasSubstr("its end is missing"));
    EXPECT_THAT(fault_with("long.svg"), HasSubstr("larger than the limit"));
}

// The blocks of a page that are fenced as this language.
std::vector<std::string> examples_in(const std::string& page, const std::string& language) {
    const std::string text = contents_of(source_folder / "docs" / page);
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> examples;
    for (std::size_t at = text.find(fence); at != std::string::npos;
         at = text.find(fence, at + 1)) {
        examples.push_back(
            text.substr(at + fence.size(), text.find("```\n", at + 1) - at - fence.size()));
    }
    return examples;
}

void expect_playable(const std::string& text) {
    const Scratch folder;
    folder.write("wasp.svg", examples_in("stage-tutorial.md", "svg").at(0));
    GameOptions options = campaign_options();
    options.stages = {load_stage(folder.write("example.toml", text), Difficulty::normal)};

    EXPECT_EQ(played(options, Autopilot(Skill::expert, 1), seconds(200)).world().outcome(),
              Outcome::won)
        << text;
}

TEST(StageManual, TheTutorialsStageCanBeWonAfterEachStep) {
    std::string stage;
    for (const std::string& step : examples_in("stage-tutorial.md", "toml")) {
        expect_playable(stage += step);
    }
    EXPECT_THAT(stage, HasSubstr("phase"));
}

TEST(StageManual, EachExampleInTheReferenceCanBeWon) {
    const std::vector<std::string> examples = examples_in("stage-reference.md", "toml");
    EXPECT_GE(examples.size(), 4U);
    for (const std::string& example : examples) {
        expect_playable(example);
    }
}

TEST(StageFiles, WhatCouldNeverWorkOrWouldDoNothingIsRefusedWithTheReason) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"enemy.a = { like = 'mine', fire = { launch = 'a' } }", "must be defined above"},
        {"enemy.a = { like = 'mine', ghost = true }", "needs a wait"},
        {"enemy.a = { like = 'mine', parts = [{ kind = 'generator', armour = true }] }",
         "never be brought down"},
        {"enemy.a = { like = 'mine', parts = [{ kind = 'mine', orbit = 9 }] }",
         "\"orbit\" has no effect"},
        {"enemy.a = { like = 'welder', aura = { strength = 2 } }", "only gravity"},
        {"enemy.a = { like = 'mine', fire = { pattern = 'beam', count = 2 } }",
         "\"count\" has no effect"},
        {"enemy.a = { like = 'mine', fire = { fuse = 2 } }", "shrapnel"},
        {"enemy.a = { like = 'mine', fire = { gap = 1 } }", "volleys of a \"burst\""},
        {"enemy.a = { like = 'mine', fire = { turn = 9 } }", "only a \"burst\" sweeps"},
        {"enemy.a = { like = 'mine', fire = { pattern = 'wall', burst = 2, turn = 9 } }",
         "falls straight"},
        {"enemy.a = { like = 'mine', parting_fire = { delay = 1 } }", "is one volley"},
        {"enemy.a = { like = 'mine', parting_fire = { pattern = 'beam' } }", "dies with"},
        {"enemy.a = { like = 'mine', title = 'Big' }", "only a boss"},
        {"enemy.a = { like = 'mine', fire = { pattern = 'ring', spread = 2 } }",
         "all the way round"},
        {"enemy.a = { like = 'mine', path = [[400, -60], [600, 500]] }", "never enters the field"},
        {"enemy.a = { like = 'mine', name = 'First' }", "belongs at the top of the file"},
        {"enemy.a = { like = 'mine', phase = { health = 9, path = [[360, 200], [600, 200]] } }",
         "from the middle"},
        {"enemy.a = { like = 'mine', phase = { health = 9, orders = { kind = 'eye', fire = {} } } "
         "}",
         "no part of this kind"},
        {"enemy.a = { like = 'mine', phase = { health = 9, part_fire = {} } }",
         "no part has a gun"},
    };
    for (const auto& [text, reason] : cases) {
        EXPECT_THAT(faults_in("wave = [{ kind = 'a' }]\n" + text), HasSubstr(reason));
    }

    EXPECT_THAT(faults_in("wave = [{ kind = 'mine', spacing = 9 }]"), HasSubstr("for a line"));
    EXPECT_THAT(faults_in("wave = [{ kind = 'mine', formation = 'line', gap = 1 }]"),
                HasSubstr("come together"));
    EXPECT_THAT(faults_in("wave = [{ kind = 'mine', say = '{Move} {fire2} {bom}' }]"),
                HasSubstr("unknown button \"bom\"; did you mean \"bomb\"?"));
}

TEST(StageFiles, MayHoldAKeyThatHasAnEffectAtOnlyOneDifficulty) {
    EXPECT_EQ(faults_in("wave = [{ kind = 'mine', fire = { gap = 1, turn = 9, fuse = 2, "
                        "expert = { burst = 3, shrapnel = 4 } } }]"),
              "nothing thrown");
}

}  // namespace
}  // namespace starsweep
