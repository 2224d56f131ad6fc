// The program, driven a frame at a time by a loop that is not its own.
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <string>

#include <SDL.h>
#include <gtest/gtest.h>

#include "starsweep/app/application.hpp"
#include "starsweep/app/frame_pacer.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/platform/audio.hpp"
#include "starsweep/platform/cpu_painter.hpp"

#include "support/desktop/process.hpp"
#include "support/either_way.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

using namespace std::chrono_literals;

class DrivenFrames : public EitherWay {
protected:
    DrivenFrames() {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        request.data_folder = data.path();
    }

    ~DrivenFrames() override {
        unsetenv("SDL_VIDEODRIVER");
        unsetenv("SDL_AUDIODRIVER");
    }

    Replay kept_replay() const { return load_replay(files_in(data.path(), ".replay").at(0)); }

    Scratch data;
    Request request;
    std::ostringstream errors;
};

INSTANTIATE_TEST_SUITE_P(, DrivenFrames, both_ways(), name_of_way);

TEST_P(DrivenFrames, PlayAGameToItsStopAndKeepIt) {
    Application application(Session(classic_options()), {.driver = fidget(1), .stop = 30}, request,
                            errors, executor);

    while (application.frame()) {
    }

    EXPECT_TRUE(kept_replay() == played(classic_options(), fidget(1), 30).replay());
    EXPECT_FALSE(application.frame());
    EXPECT_EQ(errors.str(), "");
}

TEST_P(DrivenFrames, GoOnUntilTheWindowIsClosed) {
    Application application(request, errors, executor);
    for (int frame = 0; frame < 3; ++frame) {
        ASSERT_TRUE(application.frame());
    }

    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);

    EXPECT_FALSE(application.frame());
}

TEST_P(DrivenFrames, KeepTheGameWhenAskedToClose) {
    Application application(played(classic_options(), fidget(1), 30), {}, request, errors,
                            executor);
    ASSERT_TRUE(application.frame());

    application.ask_to_close();

    EXPECT_FALSE(application.frame());
    EXPECT_EQ(kept_replay().result.ticks, 30);
}

TEST_P(DrivenFrames, KeepTheGameWhenOneOfThemThrows) {
    const Driver broken = [](const World&) -> Input { throw std::logic_error("broken"); };
    Application application(played(classic_options(), fidget(1), 30), {.driver = broken}, request,
                            errors, executor);

    EXPECT_EQ(error_of([&] {
                  while (application.frame()) {
                  }
              }),
              "broken");

    EXPECT_EQ(kept_replay().result.ticks, 30);
    EXPECT_FALSE(application.frame());
}

TEST_P(DrivenFrames, AreAllThatAJobNeedsToFinish) {
    Application application(request, errors, executor);
    const Job job =
        application.context().executor.start([left = 5]() mutable { return --left > 0; });

    EXPECT_TRUE(eventually([&] { return application.frame() && job.done(); }));
}

TEST_P(DrivenFrames, HaveTheirSoundsDecodedBeforehand) {
    std::filesystem::copy(source_folder / "assets/sounds", data / "sounds");
    Audio audio(data.path(), [](const std::string& text) { FAIL() << text; });
    const auto sounds = files_in(data / "sounds", ".ogg");
    ASSERT_FALSE(sounds.empty());

    audio.load_effects(executor);
    executor.finish_jobs();

    std::filesystem::remove_all(data / "sounds");
    for (const std::filesystem::path& sound : sounds) {
        EXPECT_NO_THROW(audio.play({sound.stem().string()})) << sound;
    }
}

TEST_P(DrivenFrames, ArePaintedWithNoSeamBetweenTheBands) {
    Image picture(7, 101);
    for (std::uint32_t index = 0; index < picture.pixels.size(); ++index) {
        picture.pixels[index] = 0xff000000 | index;
    }
    const DrawList list{{.image = &picture, .target = {0, 0, 7, 101}}};

    EXPECT_EQ(CpuPainter(executor).paint(list, 7, 101).pixels, picture.pixels);
}

FramePacer::Clocks at(std::chrono::milliseconds time) {
    return {FramePacer::Time(time), std::chrono::system_clock::time_point(time)};
}

// When the next is due, after a frame that begins and ends at these times.
Duration due_after(FramePacer& pacer, std::chrono::milliseconds begins,
                   std::chrono::milliseconds ends) {
    pacer.begin_frame(at(begins));
    return pacer.end_frame(10ms, at(ends).steady).time_since_epoch();
}

TEST(FramePacer, KeepsItsBeatButNeverHurriesToMakeUpForALateFrame) {
    FramePacer pacer(at(0ms));
    EXPECT_EQ(due_after(pacer, 0ms, 3ms), 10ms);
    EXPECT_EQ(due_after(pacer, 11ms, 14ms), 20ms);
    EXPECT_EQ(due_after(pacer, 20ms, 55ms), 55ms);
    EXPECT_EQ(due_after(pacer, 55ms, 56ms), 65ms);
}

TEST(FramePacer, DoesNotRunAheadOfACallerThatComesEarly) {
    FramePacer pacer(at(0ms));
    EXPECT_EQ(due_after(pacer, 0ms, 1ms), 10ms);
    EXPECT_EQ(due_after(pacer, 2ms, 3ms), 12ms);
}

TEST(FramePacer, CountsNoTimeWhileTheMachineSlept) {
    FramePacer pacer(at(0ms));
    EXPECT_EQ(pacer.begin_frame(at(16ms)).elapsed, 16ms);

    const FramePacer::Lap lap = pacer.begin_frame({at(32ms).steady, at(1h).wall});

    EXPECT_TRUE(lap.stalled);
    EXPECT_EQ(lap.elapsed, 0ms);
}

}  // namespace
}  // namespace starsweep
