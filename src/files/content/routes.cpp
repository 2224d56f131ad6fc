#include "starsweep/files/io/document.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_waypoints = 64;
constexpr float longest_pause = 60;

// In the order of their enum.
constexpr std::array<std::string_view, 5> ending_names{"leave", "dive", "chase", "stalk", "plunge"};

}  // namespace

std::vector<Waypoint> read_waypoints(const Value& list) {
    std::vector<Waypoint> points;
    for (const Value& item : Table::items_of(list, most_waypoints)) {
        const std::vector<float> numbers =
            read_numbers(item, 2, 3, "[x, y] or [x, y, seconds to wait]");
        const Ticks pause =
            numbers.size() == 3 ? ticks_in(item.items()[2].number(0, longest_pause)) : 0;
        points.push_back({{numbers[0], numbers[1]}, pause});
    }

    if (points.empty()) {
        list.fail("a path needs at least one point");
    }
    return points;
}

void read_route(const Table& table, const Shelf<Route>& routes, Route& route) {
    table.read("path", [&](const Value& path) {
        if (path.is_list()) {
            route.points = read_waypoints(path);
        } else {
            route = routes.get(path, "path");
        }
    });

    table.rate("speed", route.speed, 20, fastest_enemy);
    table.read("then", [&](const Value& then) {
        route.ending = static_cast<Ending>(then.choice("ending", ending_names));
    });
}

}  // namespace starsweep
