#include "starsweep/game/stage_plan.hpp"

#include <algorithm>

namespace starsweep {

std::string overflow_message() {
    return "The stage was stopped: it had more than " + std::to_string(campaign_object_limit) +
           " objects alive at once.";
}

bool Stages::operator==(const Stages& other) const {
    return std::ranges::equal(*this, other, {}, &StagePlan::source, &StagePlan::source);
}

}  // namespace starsweep
