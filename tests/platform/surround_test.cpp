// Sound through ALSA, to a card of the test's own that takes only 5.1 or only 7.1.
#include <cstdlib>
#include <fstream>
#include <future>

#include <SDL_mixer.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include "starsweep/platform/audio.hpp"

#include "support/desktop/process.hpp"

namespace starsweep {
namespace {

std::string card_with(int speakers, const std::string& pipe) {
    std::string bindings;
    for (int speaker = 0; speaker < speakers; ++speaker) {
        bindings += fmt::format("bindings.{0} {{ slave all channel {0} }} ", speaker);
    }
    return fmt::format(R"(pcm.default {{ type file file "{}" format raw slave.pcm {{
                              type multi slaves.all {{ pcm {{ type null }} channels {} }} {} }} }})",
                       pipe, speakers, bindings);
}

// How much each speaker plays, from now until the card is closed.
std::vector<double> listen_to(const std::string& pipe, int speakers) {
    std::vector<double> loudness(speakers);
    std::vector<std::int16_t> frame(speakers);
    std::ifstream card(pipe, std::ios::binary);
    while (card.read(reinterpret_cast<char*>(frame.data()), 2 * speakers)) {
        for (int speaker = 0; speaker < speakers; ++speaker) {
            loudness[speaker] += std::abs(frame[speaker]);
        }
    }
    return loudness;
}

std::vector<double> loudness_of(float pan, int speakers) {
    const Scratch folder;
    const std::string pipe = folder / "card";
    mkfifo(pipe.c_str(), 0600);
    setenv("ALSA_CONFIG_PATH", folder.write("alsa.conf", card_with(speakers, pipe)).c_str(), 1);
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "default", 1);

    auto heard = std::async(std::launch::async, listen_to, pipe, speakers);
    std::ofstream held_open(pipe);  // so that the listener ends even if ALSA never comes
    {
        Audio audio(build_folder / "assets", [](const std::string& text) { FAIL() << text; });
        audio.play({.name = "pause", .pan = pan});
        EXPECT_TRUE(eventually([] { return Mix_Playing(-1) == 0; }));
    }
    held_open.close();
    return heard.get();
}

TEST(SurroundSpeakers, PlayAnEffectFromItsOwnSide) {
    constexpr int front_left = 0;
    constexpr int front_right = 1;

    for (const int speakers : {6, 8}) {
        const std::vector<double> left = loudness_of(-1, speakers);
        EXPECT_GT(left[front_left], 2 * left[front_right]) << speakers;

        const std::vector<double> right = loudness_of(1, speakers);
        EXPECT_GT(right[front_right], 2 * right[front_left]) << speakers;
    }
}

}  // namespace
}  // namespace starsweep
