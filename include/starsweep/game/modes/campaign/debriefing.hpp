// An unseen object that times what follows a cleared stage: its results, and then its story.
#pragma once

#include <span>
#include <string>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

constexpr Ticks results_time = seconds(6);

/// The story is typed out at this many letters a second.
constexpr Ticks letters_a_second = 36;

class Debriefing : public GameObject {
public:
    static constexpr TypeOf<Debriefing> type{"Debriefing"};

    /// The story must outlive the world.
    Debriefing(std::span<const std::string> story, Ticks now);

    void update(World& world) override;
    void draw(Canvas& /*canvas*/) const override {}

    /// Shows the whole story at once, or if that is shown, ends it.
    void hurry(Ticks now);

    std::span<const std::string> story() const { return story_; }
    Ticks began() const { return began_; }
    Ticks story_began() const { return began_ + results_time; }
    Ticks ends() const { return ends_; }

    /// How many letters of the story have been typed.
    std::size_t typed(Ticks now) const;

private:
    std::span<const std::string> story_;
    Ticks began_;
    Ticks all_typed_;
    Ticks ends_;
};

}  // namespace starsweep
