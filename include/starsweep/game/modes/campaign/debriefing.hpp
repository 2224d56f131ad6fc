// An unseen object that times what follows a cleared stage: its results, and then its story.
#pragma once

#include "starsweep/engine/game_object.hpp"
#include "starsweep/game/content/tuning.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {

/// The words are only carried here. Its times come from the plan's and the rules' numbers.
class Debriefing : public GameObject {
public:
    static constexpr TypeOf<Debriefing> type{"Debriefing", 32};

    /// The plan must outlive the world.
    Debriefing(const StagePlan& plan, const Rules& rules, Ticks now);

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}
    void add_to(Checksum& sum) const override { sum.add(story_began_, all_typed_, ends_); }

    /// Shows the whole story at once, or if that is shown, ends it.
    void hurry(Ticks now);

    std::span<const std::string> story() const { return story_; }
    Ticks began() const { return began_; }
    Ticks story_began() const { return story_began_; }
    Ticks ends() const { return ends_; }

    /// How much of the story has been typed, from 0 to 1.
    float typed(Ticks now) const;

private:
    std::span<const std::string> story_;  // for the picture only
    Ticks began_;                         // for the picture only
    Ticks story_began_;
    Ticks all_typed_;
    Ticks ends_;
};

}  // namespace starsweep
