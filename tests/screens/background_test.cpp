// Whatever works in the background comes to the same end with threads and without.
#include <atomic>
#include <semaphore>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "starsweep/files/io/storage.hpp"
#include "starsweep/files/profile/game_keeper.hpp"
#include "starsweep/game/playback.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/image_cache.hpp"

#include "support/either_way.hpp"
#include "support/games.hpp"
#include "support/rig.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;

using InTheBackground = EitherWay;
INSTANTIATE_TEST_SUITE_P(, InTheBackground, both_ways(), name_of_way);

TEST_P(InTheBackground, AReplayIsIndexedToItsEnd) {
    const Session session = played(classic_options(), fidget(2), seconds(60));
    Playback playback(session.replay(), executor);

    executor.finish_jobs();
    playback.seek(session.world().tick());

    EXPECT_TRUE(playback.index().complete);
    EXPECT_EQ(std::ssize(playback.index().deaths), session.replay().result.deaths);
    EXPECT_EQ(checksum(playback.world().state()), checksum(session.world().state()));
}

TEST_P(InTheBackground, ExpectedPicturesAreMadeOnceEach) {
    BlankRasteriser rasteriser;
    ImageCache images(rasteriser, Pace::with_worker, executor);

    // The worker runs out of orders each time, and has to begin again.
    for (int size = 400; size < 420; ++size) {
        const Picture boss{recipes::sprite, "boss", size, size};
        images.expect(boss);
        executor.finish_jobs();
        ASSERT_EQ(std::ssize(rasteriser.assets), size - 399);

        images.begin_frame(1280, 720);
        EXPECT_NE(images.find(boss), nullptr);
    }
    EXPECT_EQ(rasteriser.assets.size(), 20U);
}

TEST_P(InTheBackground, AProfileInMemoryIsSavedKilledAndRecovered) {
    const SharedStorage memory = memory_storage();
    const auto open = [&] {
        return Profile(
            memory, test_buttons(), [](const std::string& text) { ADD_FAILURE() << text; },
            all_modes(), executor);
    };
    Session session(classic_options());
    {
        Profile killed = open();
        killed.settings.change([](Settings& settings) { settings.name = "Zoë"; });
        GameKeeper keeper(killed, session, {.id = "game", .resumable = true});
        while (session.world().tick() < seconds(5)) {
            session.step(holding({Key::fire}));
            keeper.follow();
            keeper.pass(journal_interval / ticks_per_second + Duration(1));
        }
        EXPECT_TRUE(open().recover_games().empty()) << "while it is still being played";
    }

    EXPECT_EQ(open().recover_games().size(), 1U);

    Profile next = open();
    EXPECT_TRUE(next.recover_games().empty());
    EXPECT_EQ(next.scores.get().all().at(0).name, "Zoë");
    EXPECT_EQ(next.scores.get().all().at(0).points, session.replay().result.score);
    EXPECT_TRUE(next.replays->load(next.replays->list().at(0), all_modes()) == session.replay());
    EXPECT_TRUE(next.unfinished->claim(next.left_runs().at(0)).game.replay == session.replay());
}

TEST_P(InTheBackground, AGameThatIsKeptInMemoryCanBeWatchedFromTheMenu) {
    Rig rig(memory_storage(), executor);
    rig.profile.keep_game({{"game"}, played(classic_options(), fidget(1), 50).replay()});

    rig.choose("REPLAYS");
    rig.choose("game");

    EXPECT_EQ(rig.screen(), "Replay");
}

// Its one stage has three pictures, which are checked in whatever way the test likes.
struct Author : Rig {
    explicit Author(Executor background) : Rig(memory_storage(), std::move(background)) {
        std::string stage = "wave = [{ kind = 'a' }, { kind = 'b' }, { kind = 'c' }]\n";
        for (const char name : {'a', 'b', 'c'}) {
            stage += fmt::format("enemy.{0} = {{ size = 80, image = '{0}.svg' }}\n", name);
            folder.write(fmt::format("stages/{}.svg", name),
                         fmt::format("<svg id='{}' width='9' height='9'></svg>", name));
        }
        folder.write("stages/mine.toml", stage);
        profile.folder = folder.path();
    }

    ImageCheck image_check() const override { return check; }

    void start_from(const std::string& menu_name) {
        choose(menu_name);
        choose("Stage");
        choose("START");
    }

    ImageCheck check;
};

TEST_P(InTheBackground, AnOwnStageBeginsOnceEachPictureHasBeenChecked) {
    for (const std::string menu : {"CAMPAIGN", "PRACTICE"}) {
        std::atomic<int> checks = 0;
        Author author(executor);
        author.check = [&checks](std::string_view) { ++checks; };

        author.start_from(menu);
        EXPECT_THAT(author.words(), HasSubstr("CHECKING THE STAGE"));
        author.wait(0.1);

        EXPECT_EQ(checks, 3);
        EXPECT_EQ(author.game().session().options().stages.at(0)->source.images.size(), 3U);
        EXPECT_EQ(author.game().session().practice(), menu == "PRACTICE");
    }
}

TEST_P(InTheBackground, AnOwnStageWithABadPictureIsRefusedWithItsLine) {
    Author author(executor);
    author.check = [](std::string_view bytes) {
        if (bytes.find("id='b'") != std::string_view::npos) {
            throw std::runtime_error("it is blank");
        }
    };

    author.start_from("CAMPAIGN");
    author.wait(0.1);

    EXPECT_EQ(author.screen(), "Campaign");
    EXPECT_TRUE(author.notices.says("mine.toml:3:"));
    EXPECT_TRUE(author.notices.says("it is blank"));
}

TEST(CheckingAnOwnStage, IsCancelledByBackEvenInTheMiddleOfAPicture) {
    std::counting_semaphore<> begun(0);
    std::counting_semaphore<> freed(0);
    Author author(Executor{Threads::as_needed});
    author.check = [&](std::string_view) {
        begun.release();
        freed.acquire();
    };
    author.start_from("CAMPAIGN");
    begun.acquire();

    author.tap("Escape");
    EXPECT_EQ(author.screen(), "Campaign");

    freed.release(3);
    author.wait(0.1);
    EXPECT_EQ(author.screen(), "Campaign");
    EXPECT_FALSE(begun.try_acquire()) << "no other picture is checked";
}

TEST(CheckingAnOwnStage, TakesOnePictureAtATimeWithNoThreads) {
    int checks = 0;
    Author author(Executor{Threads::none});
    author.check = [&checks](std::string_view) { ++checks; };
    author.start_from("CAMPAIGN");
    EXPECT_EQ(checks, 0);

    author.executor.work_for({});
    author.executor.work_for({});
    author.tap("Escape");
    author.wait(0.1);

    EXPECT_EQ(checks, 1);
    EXPECT_EQ(author.screen(), "Campaign");
}

}  // namespace
}  // namespace starsweep
