// A pack is read as a stage is: as people type it, and with each fault named in its place.

#include "content/pack.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/game/kinds.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

SharedContent content_with(const std::string& text) {
    std::vector<PackFile> files(shipped_pack_files().begin(), shipped_pack_files().end());
    files.push_back({"mine.toml", text});
    return read_content(files, StageOrigin::file);
}

TEST(Packs, ALaterFileAddsKindsAndReplacesNumbersHoweverItIsTyped) {
    const SharedContent content = content_with(
        "\xef\xbb\xbf[Scoring]\r\nGraze = 7.0\r\n[SHIP.Twin]\r\nspeed = 120\r\n"
        "gun = { barrel = { damage = 9, When = 'Focused' } }\r\n");

    const Ship& twin = kind_named<Ship>("twin", content->ships);
    EXPECT_EQ(twin.movement.speed, 1);
    EXPECT_EQ(twin.weapon.barrels[0].when, Barrel::When::focused);
    EXPECT_EQ(content->scoring.graze, 7);
    EXPECT_EQ(content->scoring.phase, shipped_content()->scoring.phase);
}

TEST(Packs, EveryFaultIsNamedWithItsPlace) {
    const std::string faults = error_of([] {
        content_with(
            "[rules]\ngrase = 1\nrescue = -1\n[power_up.a]\nsprite = 'pickup-bmob'\n"
            "[endless]\nwithheld = 'powre'\n[ship.b.gun]\nbarrel = [3]\n[scorring]");
    });

    for (const char* fault :
         {"mine.toml:2:1: unknown name \"grase\"; did you mean \"grace\"?",
          "mine.toml:3:10: \"rescue\" needs a number", "mine.toml:5:10: unknown sprite",
          "mine.toml:7:12: unknown power-up", "mine.toml:9:11: ", "mine.toml:10:2: "}) {
        EXPECT_THAT(faults, HasSubstr(fault));
    }
}

TEST(Packs, OneFromANewerVersionIsRefused) {
    EXPECT_THAT(error_of([] { content_with("version = 2"); }), HasSubstr("from a newer Starsweep"));
}

TEST(Packs, EachEnemyPointsAtArtThatIsThereAndEachBackdropHasItsMotion) {
    EXPECT_GT(enemy_kinds().size(), 45U);
    for (const EnemyKind* kind : enemy_kinds()) {
        EXPECT_EQ(or_stand_in(Art::sprite, kind->sprite), kind->sprite);
    }
    EXPECT_EQ(per_second(backdrop_named("shipyard").drift),
              shipped_pack().at(Difficulty::normal).routes.known("ground").speed);
    EXPECT_EQ(backdrop_named("low-orbit").drift, 0);
}

}  // namespace
}  // namespace starsweep
