// All that the campaign and Endless are played with, besides their stages. It is read from a pack.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "starsweep/game/content/tuning.hpp"
#include "starsweep/game/modes/endless/endless_recipe.hpp"
#include "starsweep/game/player/drones.hpp"
#include "starsweep/game/power_up.hpp"
#include "starsweep/game/ship.hpp"

namespace starsweep {

struct Content {
    std::vector<const Ship*> ships;  ///< in the order of their names
    const Ship* usual_ship = nullptr;
    Ship pod{};  ///< what a player with no ship left drifts in
    DroneKind drones;

    std::vector<const PowerUpKind*> power_ups;  ///< in the order of their names
    std::vector<Upgrade> upgrades;

    Rules rules;
    Scoring scoring;
    EndlessRecipe endless;

    /// Keeps a value for as long as the content lives, so that a kind can point to it.
    template <class Thing>
    const Thing& keep(Thing thing) {
        const auto kept = std::make_shared<const Thing>(std::move(thing));
        kept_.push_back(kept);
        return *kept;
    }

private:
    std::vector<std::shared_ptr<const void>> kept_;
};

/// Content never changes, so games and their copies share it.
using SharedContent = std::shared_ptr<const Content>;

/// That of the game's own pack, in assets/content. The build compiles those files into `files`.
const SharedContent& shipped_content();

/// That of a game of the campaign or Endless.
const Content& content_of(const World& world);

}  // namespace starsweep
