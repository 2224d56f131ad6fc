// A replay carries all that it was played with, and nothing that is only seen can change a game.

#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/files/replay_file.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/pilot/autopilot.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

Replay flown(const GameOptions& options, Ticks ticks = seconds(60)) {
    return played(options, Autopilot(Skill::expert, 1), ticks).replay();
}

Replay saved_and_read(const Replay& replay) {
    return decode_replay(encode_replay(replay), "a.replay");
}

TEST(CarriedContent, AGameWithOtherNumbersPlaysBackWithThoseNumbers) {
    const auto content = std::make_shared<Content>(*shipped_content());
    Ship slow = *content->usual_ship;
    slow.movement.speed /= 2;
    content->usual_ship = &content->keep(slow);
    content->scoring.kills_per_multiplier = 1;
    GameOptions options = campaign_options();
    const Replay usual = flown(options, seconds(15));
    options.content = content;

    const Replay replay = saved_and_read(flown(options, seconds(15)));

    EXPECT_GT(replay.result.score, usual.result.score);
    EXPECT_EQ(first_mismatch(replay), std::nullopt);
}

TEST(CarriedContent, ReadingAndWritingItAgainGivesTheSameBytes) {
    for (const Difficulty difficulty : all_difficulties) {
        const std::string bytes = encode_replay(Session(campaign_options(difficulty)).replay());
        EXPECT_EQ(encode_replay(decode_replay(bytes, "a")), bytes);
    }
}

TEST(CarriedContent, WordsAndPicturesChangeNeitherResultNorChecksum) {
    const auto stage = [](const std::string& look, const std::string& words) {
        return stage_options(
            "name = '" + words + "'\nstory = ['" + words + "']\n[enemy.a]\nsize = 60\nadvice = '" +
            words + "'\ntitle = '" + words + "'\n" + look +
            "\nphase = { health = 40, fire = { jitter = 1 } }\n[enemy.b]\nsize = 40\n" + look +
            "\n[[wave]]\nkind = 'a'\n[[wave]]\nkind = 'b'\nlane = 1\ncount = 9\nfire = { jitter = "
            "1 }\nsay = '" +
            words + "'");
    };

    const Replay plain = flown(stage("sprite = 'enemy-skiff'", "A"));
    const Replay grand =
        flown(stage("sprite = 'boss-hull'\npicture = 400\nwreckage = 'rock'\nspin = 90",
                    "Eine lange Geschichte"));

    EXPECT_EQ(plain.result.outcome, Outcome::won);
    EXPECT_EQ(plain.result, grand.result);
    EXPECT_EQ(plain.checksums, grand.checksums);
}

TEST(CarriedContent, ArtThatIsGoneHasAStandIn) {
    GameOptions options = stage_options("[[wave]]\nkind = 'skiff'");
    StagePlan plan = *options.stages[0];
    Wave wave = *plan.entrances[0].wave;
    wave.kind.sprite = plan.backdrop = plan.music = "../renamed";
    plan.entrances[0].wave = std::make_shared<Wave>(wave);
    options.stages = {std::make_shared<StagePlan>(plan)};

    const Replay replay = saved_and_read(flown(options));

    EXPECT_EQ(replay.options.stages[0]->entrances[0].wave->kind.sprite, "unknown");
    EXPECT_EQ(replay.options.stages[0]->backdrop, "low-orbit");
    EXPECT_EQ(first_mismatch(replay), std::nullopt);
}

TEST(CarriedContent, AShipThatIsCodeWeDoNotHaveIsRefusedByName) {
    Ship coded = *all_ships().front();
    coded.name = "twin";
    coded.weapon.shoot = [](World&, const Hero&) {};
    GameOptions options = stage_options("[[wave]]\nkind = 'skiff'");
    options.ships[0] = &coded;

    EXPECT_THAT(error_of([&] { saved_and_read(flown(options, 1)); }), HasSubstr("\"twin\" is C++"));
}

TEST(CarriedContent, AnOldReplayCanBeSavedAgainOrTakenOverAndStillVerifies) {
    const Replay old = load_replay(source_folder / "tests/released/0.1.0/games/tutorial-5.replay");
    EXPECT_EQ(first_mismatch(saved_and_read(old)), std::nullopt);

    Session session(
        old,
        played(
            old.options, [&](const World& world) { return old.tape.at(world.tick()); }, seconds(2))
            .world()
            .state(),
        seconds(3));
    session.step(holding({Key::left}));
    EXPECT_EQ(first_mismatch(saved_and_read(session.replay())), std::nullopt);

    Replay forged = old;
    forged.result.score += 10;
    EXPECT_EQ(first_mismatch(forged), old.result.ticks);
}

TEST(CarriedContent, AWholeCampaignWithAMouseThatNeverRestsTakesUnder150Kilobytes) {
    Replay replay = Session(campaign_options(Difficulty::expert)).replay();
    replay.result.ticks = seconds(25 * 60);

    // A hand sweeps and trembles, and is read sixty times a second.
    Random random(1);
    Vec2 pointer{360, 700};
    Vec2 velocity;
    for (Ticks tick = 0; tick < replay.result.ticks; tick += 2) {
        velocity = velocity * 0.9F + Vec2{random.real(-2, 2), random.real(-2, 2)};
        pointer = pointer + velocity;
        Input input = holding({Key::fire});
        input[0].steering.pointer = Vec2{std::round(pointer.x), std::round(pointer.y)};
        replay.tape.record(tick, input);
    }
    for (int second = 0; second < 25 * 60; ++second) {
        replay.checksums.push_back(static_cast<std::uint32_t>(random.bits()));
    }

    EXPECT_LT(encode_replay(replay).size(), 150'000U);
    EXPECT_TRUE(saved_and_read(replay).tape == replay.tape);
}

}  // namespace
}  // namespace starsweep
