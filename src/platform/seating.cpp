#include "seating.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "starsweep/engine/input.hpp"

namespace starsweep {

std::size_t Seating::join(int id, const std::string& identity) {
    const auto seat_left_at = [&](std::size_t player) {
        return std::ranges::find_if(vacated_, [&](const Seat& seat) {
            return seat.identity == identity && seat.player == player;
        });
    };

    // Best is a player with no pad, then the one whom it left, and then the one with the fewest.
    const auto rank = [&](std::size_t player) {
        const std::size_t count = pads_of(player).size();
        return std::tuple(count > 0, seat_left_at(player) == vacated_.end(), count);
    };

    std::size_t best = 0;
    for (std::size_t player = 1; player < max_players; ++player) {
        best = rank(player) < rank(best) ? player : best;
    }

    // Twins share an identity, so only one seat is forgotten.
    auto old = seat_left_at(best);
    if (old == vacated_.end()) {
        old = std::ranges::find(vacated_, identity, &Seat::identity);
    }
    if (old != vacated_.end()) {
        vacated_.erase(old);
    }

    taken_.push_back({id, identity, best});
    return best;
}

void Seating::leave(int id) {
    if (const auto seat = std::ranges::find(taken_, id, &Seat::id); seat != taken_.end()) {
        vacated_.push_back(*seat);
        taken_.erase(seat);
    }
}

std::optional<int> Seating::spare_for(std::size_t player) const {
    for (std::size_t other = 0; other < max_players && pads_of(player).empty(); ++other) {
        if (const std::vector<int> pads = pads_of(other); pads.size() > 1) {
            return pads.back();
        }
    }
    return std::nullopt;
}

void Seating::move(int id, std::size_t player) {
    std::ranges::find(taken_, id, &Seat::id)->player = player;
}

void Seating::touch(int id) {
    std::ranges::find(taken_, id, &Seat::id)->last_touch = ++touches_;
}

bool Seating::in_hand(int id) const {
    const auto player = player_of(id);
    return player && pads_of(*player).front() == id;
}

std::optional<std::size_t> Seating::player_of(int id) const {
    const auto seat = std::ranges::find(taken_, id, &Seat::id);
    return seat == taken_.end() ? std::nullopt : std::optional(seat->player);
}

std::vector<int> Seating::pads_of(std::size_t player) const {
    std::vector<Seat> seats = taken_;
    std::ranges::stable_sort(seats, std::greater(), &Seat::last_touch);

    std::vector<int> ids;
    for (const Seat& seat : seats) {
        if (seat.player == player) {
            ids.push_back(seat.id);
        }
    }
    return ids;
}

}  // namespace starsweep
