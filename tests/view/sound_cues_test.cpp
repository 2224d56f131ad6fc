#include "starsweep/view/sound/sound_cues.hpp"

#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "starsweep/engine/messages.hpp"
#include "starsweep/game/laser.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

class Sounds : public testing::Test {
protected:
    std::unique_ptr<World> game = classic_with_enemies_at({{207, 100}, {900, 0}});
    std::map<std::string_view, std::vector<float>> pans;
    SoundCues cues{*game, [this](const SoundCue& cue) { pans[cue.name].push_back(cue.pan); }};
};

TEST_F(Sounds, EachShotIsHeardOnceWhereTheHeroIs) {
    game->step({Controls{.place = Vec2{718.5F, 600}}});
    run(*game, 30, holding({Key::fire}));

    ASSERT_EQ(pans["shot"].size(), 1U);
    EXPECT_FLOAT_EQ(pans["shot"][0], 0.5F) << "The hero's centre is at x = 768, of 1024.";
}

TEST_F(Sounds, AKillIsHeardWhereTheEnemyWas) {
    game->spawn<Laser>(Vec2{210, 120});
    game->step();

    ASSERT_EQ(pans["explosion"].size(), 1U);
    EXPECT_FLOAT_EQ(pans["explosion"][0], -0.5F) << "The enemy's centre was at x = 256, of 1024.";
}

TEST(SoundsInCatch, ArePannedAcrossItsNarrowerField) {
    const auto game = arcade_game("catch", true);
    float pan = 0;
    const SoundCues cues(*game, [&pan](const SoundCue& cue) { pan = cue.pan; });

    game->events().emit(Noise{"catch", *game->objects().front()});

    EXPECT_NEAR(pan, -0.84, 0.001) << "The sound is at x = 24, of 300.";
}

}  // namespace
}  // namespace starsweep
