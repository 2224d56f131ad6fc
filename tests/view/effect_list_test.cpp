#include "starsweep/view/effects/effect_list.hpp"

#include <memory>
#include <string_view>
#include <variant>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/core/ticks.hpp"
#include "starsweep/engine/input.hpp"
#include "starsweep/engine/messages.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/engine/world_state.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/view/effects/effect.hpp"
#include "starsweep/view/sound/repeat_limiter.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

#include "support/games.hpp"

namespace starsweep {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class ListedEffects : public testing::Test {
protected:
    void fire_after(Ticks delay) {
        run(*game, delay);
        run(*game, 5, holding({Key::fire}));
    }

    std::vector<Ticks> take_ticks_of(std::string_view sound) {
        std::vector<Ticks> ticks;
        for (const Effect& effect : effects.take_before(game->tick())) {
            const auto* cue = std::get_if<SoundCue>(&effect.what);
            if (cue != nullptr && cue->name == sound) {
                ticks.push_back(effect.tick);
            }
        }
        return ticks;
    }

    std::unique_ptr<World> game = classic_with_enemies_at({{900, 0}});
    WorldState start = game->state();
    EffectList effects{*game};
};

TEST_F(ListedEffects, ATickThatIsPlayedTwiceIsHeardOnce) {
    fire_after(10);
    EXPECT_THAT(take_ticks_of("shot"), ElementsAre(10));

    game->restore(start);
    fire_after(10);
    EXPECT_THAT(take_ticks_of("shot"), IsEmpty());
}

TEST_F(ListedEffects, ATickThatIsUndoneBeforeItIsTakenIsNeverHeard) {
    fire_after(10);

    game->restore(start);
    fire_after(12);

    EXPECT_THAT(take_ticks_of("shot"), ElementsAre(12));
}

TEST_F(ListedEffects, AfterAJumpBackTheSameTicksAreNewAgain) {
    fire_after(10);
    take_ticks_of("shot");

    game->restore(start);
    effects.skip_to_present();
    fire_after(10);

    EXPECT_THAT(take_ticks_of("shot"), ElementsAre(10));
}

TEST_F(ListedEffects, ASoundIsListedHoweverSoonItRepeats) {
    for (int tick = 0; tick < 2; ++tick) {
        game->events().emit(Noise{"graze", *game->first<Hero>()});
        game->step();
    }

    EXPECT_THAT(take_ticks_of("graze"), ElementsAre(0, 1));
}

TEST_F(ListedEffects, HitsRumbleAndAClearedStageOrAnEndIsToBeSaved) {
    game->events().emit(ShieldStruck{*game->first<Hero>()});
    game->events().emit(StageCleared{});
    game->step();
    game->events().emit(HeroHurt{*game->first<Hero>()});
    game->finish(Outcome::lost);

    EXPECT_THAT(
        effects.take_before(2),
        testing::AllOf(Contains(Effect{0, Rumble{0, 0.35F}}), Contains(Effect{0, SavePoint{}}),
                       Contains(Effect{1, Rumble{0, 1}}), Contains(Effect{1, SavePoint{}})));
}

TEST(TheRepeatLimiter, MakesARattleOfAStreamOfOneSoundAndLetsOthersThrough) {
    RepeatLimiter limiter;
    std::vector<Ticks> heard;
    for (Ticks tick = 0; tick <= 2 * milliseconds(55); ++tick) {
        if (limiter.admits({.name = "enemy-hit", .limited = true}, tick)) {
            heard.push_back(tick);
        }
        EXPECT_TRUE(limiter.admits({.name = "chain"}, tick));
    }

    EXPECT_THAT(heard, ElementsAre(0, milliseconds(55), 2 * milliseconds(55)));
    EXPECT_TRUE(limiter.admits({.name = "graze", .limited = true}, heard.back()));
    EXPECT_TRUE(limiter.admits({.name = "enemy-hit", .limited = true}, 0)) << "after a rewind";
}

}  // namespace
}  // namespace starsweep
