// A game's events and result, as JSON Lines.
#pragma once

#include <ostream>
#include <string>

#include "starsweep/core/subscriptions.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

std::string result_line(const GameOptions& options, const Result& result);

/// Prints each event for as long as it lives. The world must outlive it.
class EventLog {
public:
    EventLog(World& world, std::ostream& out);

private:
    void print(std::string_view event, std::string_view fields = "") const;

    const World& world_;
    std::ostream& out_;
    Subscriptions listening_;
};

}  // namespace starsweep
