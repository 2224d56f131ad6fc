#include "starsweep/files/io/document.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_waypoints = 64;
constexpr float longest_pause = 60;

// In the order of their enum.
constexpr std::array<std::string_view, 5> ending_names{"leave", "dive", "chase", "stalk", "plunge"};

}  // namespace

Shelf<Route> standard_routes() {
    constexpr float slow = per_second(150);
    constexpr float brisk = per_second(270);

    Shelf<Route> routes;
    routes.put("straight", {});
    routes.put("weave",
               {{{{0, -60}}, {{60, 120}}, {{-60, 320}}, {{60, 520}}, {{-60, 720}}, {{0, 1000}}}});
    routes.put("swoop", {{{{0, -60}}, {{0, 170}}, {{90, 380}}, {{320, 450}}, {{700, 320}}}, brisk});
    routes.put("hook", {{{{0, -60}}, {{0, 360}}, {{80, 470}}, {{160, 360}}, {{160, -60}}}, brisk});
    routes.put("loop", {{{{0, -60}},
                         {{10, 260}},
                         {{130, 410}},
                         {{250, 300}},
                         {{140, 190}},
                         {{30, 330}},
                         {{260, 620}},
                         {{700, 700}}},
                        brisk});
    routes.put("cross", {{{{-420, 110}}, {{0, 250}}, {{420, 110}}}, brisk});
    routes.put("hover", {{{{0, -60}}, {{0, 190}, seconds(5)}, {{0, -60}}}, slow});
    routes.put("peel", {{{{0, -60}}, {{0, 150}}, {{24, 240}}}, slow, Ending::dive});
    routes.put("drift", {Route().points, per_second(105)});
    routes.put("ground", {Route().points, per_second(ground_speed)});
    routes.put("chase", {{{{0, -60}}, {{0, 110}}}, per_second(170), Ending::chase});
    routes.put("stalk", {{{{0, -60}}, {{0, 170}}}, per_second(230), Ending::stalk});
    routes.put("plunge", {{{{0, -60}}, {{0, 130}}}, per_second(230), Ending::plunge});
    routes.put("traverse", {{{{-440, 130}}, {{440, 130}}}, per_second(130)});
    routes.put("behind",
               {{{{0, 1030}, milliseconds(1100)}, {{0, 300}}, {{50, 170}, seconds(2)}, {{50, -80}}},
                per_second(400)});
    routes.put("blink", {{{{0, -60}},
                          {{0, 150}, milliseconds(1600)},
                          {{150, 300}, milliseconds(1600)},
                          {{-40, 230}, milliseconds(1600)},
                          {{-40, -80}}},
                         per_second(420)});
    return routes;
}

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
