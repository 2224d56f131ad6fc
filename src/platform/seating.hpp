// Which player each pad belongs to, as pads come and go.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace starsweep {

/// No player goes without while another has two. Pads beyond one each share a player.
class Seating {
public:
    /// `identity` outlasts the id, so that a pad is known when it comes back. Returns its player.
    std::size_t join(int id, const std::string& identity);
    void leave(int id);

    /// The pad that can best be spared for a player who has none.
    std::optional<int> spare_for(std::size_t player) const;
    void move(int id, std::size_t player);

    /// Notes that the pad is in somebody's hands.
    void touch(int id);

    /// Whether, of its player's pads, this is the one that they are using.
    bool in_hand(int id) const;

    std::optional<std::size_t> player_of(int id) const;

    /// The one in hand comes first.
    std::vector<int> pads_of(std::size_t player) const;

private:
    struct Seat {
        int id;
        std::string identity;
        std::size_t player;
        std::uint64_t last_touch = 0;
    };

    std::vector<Seat> taken_;  // in the order of arrival
    std::vector<Seat> vacated_;
    std::uint64_t touches_ = 0;
};

}  // namespace starsweep
