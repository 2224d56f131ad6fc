#include "starsweep/game/stage/stage_plan.hpp"

#include <algorithm>

namespace starsweep {

std::string overflow_message() {
    return "The stage was stopped: it had more than " + std::to_string(campaign_object_limit) +
           " objects alive at once.";
}

std::vector<BossPhase> boss_phases(const StagePlan& plan) {
    std::vector<BossPhase> all;
    for (std::size_t entrance = 0; entrance < plan.entrances.size(); ++entrance) {
        for (std::size_t phase = 0; phase < plan.entrances[entrance].wave->kind.phases.size();
             ++phase) {
            all.push_back({entrance, phase});
        }
    }
    return all;
}

}  // namespace starsweep
