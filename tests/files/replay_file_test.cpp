#include "starsweep/files/replay_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/files/stage_file.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

Replay short_game() {
    const Driver every_device = [](const World& world) {
        Input input = fidget(1)(world);
        input[0].steering.stick = world.tick() > 50 ? Vec2{0.5F, -1} : Vec2{};
        input[0].steering.pointer = world.tick() > 90 ? std::optional(Vec2{3, 4}) : std::nullopt;
        input[0].place = world.tick() == 7 ? std::optional(Vec2{-1.5F, 700}) : std::nullopt;
        return input;
    };
    return played(classic_options(~0ULL), every_device, seconds(2), true).replay();
}

std::string error_in(const std::string& bytes) {
    return error_of([&] { decode_replay(bytes, "a.replay"); });
}

TEST(ReplayFiles, GiveBackAllThatWasSaved) {
    const Replay replay = short_game();
    EXPECT_TRUE(decode_replay(encode_replay(replay), "a") == replay);
}

TEST(ReplayFiles, TwentyMinutesOfBusyKeysTakeUnder200Kilobytes) {
    Replay replay = short_game();
    replay.result.ticks = seconds(20 * 60);
    replay.checksums.resize(1200);

    // Twenty changes a second, which is more than fingers can do.
    Random random(1);
    for (Ticks tick = 0; tick < replay.result.ticks; tick += 6) {
        replay.tape.record(tick,
                           holding({all_keys[random.whole(0, 6)], all_keys[random.whole(0, 6)]}));
    }

    EXPECT_LT(encode_replay(replay).size(), 200'000U);
}

TEST(ReplayFiles, CutShortAnywhereSaySo) {
    const std::string whole = encode_replay(short_game());
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_THAT(error_in(whole.substr(0, length)),
                    testing::ContainsRegex("^a.replay: .*(cut short|ends too soon)"));
    }
}

TEST(ReplayFiles, WithAnyByteChangedAreRefused) {
    const std::string whole = encode_replay(short_game());
    for (std::size_t index = 0; index < whole.size(); ++index) {
        std::string garbled = whole;
        garbled[index] ^= 0x21;
        EXPECT_THAT(error_in(garbled), testing::StartsWith("a.replay: ")) << index;
    }
}

TEST(ReplayFiles, FromANewerVersionOrOversizedOrAbsurdSaySo) {
    Replay endless = short_game();
    endless.result.ticks = longest_recording + 1;
    const Scratch folder;
    const auto huge = folder.write("huge.replay", encode_replay(short_game()));
    std::filesystem::resize_file(huge, replay_size_limit + 1);

    EXPECT_THAT(error_in("STARSWEEP REPLAY\x04"), HasSubstr("version 4, from a newer Starsweep"));
    EXPECT_THAT(error_in("end_ms = 5"), HasSubstr("not a Starsweep replay"));
    EXPECT_THAT(error_in(encode_replay(endless)),
                HasSubstr("the length of the game is out of range"));
    EXPECT_THAT(error_of([&] { load_replay(huge); }), HasSubstr("larger than the limit"));
}

TEST(ReplayFiles, WhateverCanBeRecordedCanBeRead) {
    Replay longest = short_game();
    longest.result = {.ticks = longest_recording, .score = -5};
    longest.checksums.resize(longest_recording / checksum_interval);
    EXPECT_TRUE(decode_replay(encode_replay(longest), "a") == longest);

    // Both players with every device, after a wait of days, and 16 stages at their limits.
    Replay busiest{.options = longest.options};
    busiest.options.players = max_players;
    const std::size_t empty = bulk_of(busiest).size();
    const Controls all{holding({Key::bomb})[0].keys, {{0.9F, 0.9F}, Vec2{}}, Vec2{}};
    busiest.tape.record(longest_recording, {all, all});

    EXPECT_LT((bulk_of(busiest).size() - empty) * max_input_changes + bulk_of(longest).size() +
                  16 * (stage_size_limit + max_stage_images * (image_size_limit + 4096)),
              replay_size_limit);
}

}  // namespace
}  // namespace starsweep
