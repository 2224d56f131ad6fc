#include <cmath>

#include <fmt/format.h>

#include "starsweep/files/io/document.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/power_up.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

// There are seven lanes, with a lane's width to spare on each side.
constexpr float lane_width = campaign_field.width / 8;

enum class Shape { column, line, vee, diagonal, pincer };
constexpr std::array<std::string_view, 5> shape_names{"column", "line", "vee", "diagonal",
                                                      "pincer"};

struct Arrangement {
    Shape shape = Shape::column;
    int count = 1;
    float lane = 4;
    float spacing = lane_width;
    Ticks gap = milliseconds(350);
    bool mirrored = false;
};

// A member's place and time within its wave.
Entrance place(const Arrangement& wave, int member) {
    const float across = static_cast<float>(2 * member - (wave.count - 1)) / 2;
    const bool abreast = wave.shape != Shape::column && wave.shape != Shape::pincer;
    const float x = wave.lane * lane_width + (abreast ? across * wave.spacing : 0);
    const bool mirrored = wave.mirrored != (wave.shape == Shape::pincer && member % 2 == 1);

    const std::array<int, 5> turns{member, 0, static_cast<int>(std::abs(across)), member,
                                   member / 2};
    return {.time = wave.gap * turns.at(static_cast<std::size_t>(wave.shape)),
            .slot = {member, 0},
            .x = mirrored ? campaign_field.width - x : x,
            .mirrored = mirrored};
}

Arrangement read_arrangement(const Table& table) {
    Arrangement wave;
    table.read("formation", [&](const Value& name) {
        wave.shape = static_cast<Shape>(name.choice("formation", shape_names));
    });
    table.whole("count", wave.count, 1, largest_wave);
    table.number("lane", wave.lane, 1, 7);
    table.number("spacing", wave.spacing, 0, campaign_field.width);
    table.time("gap", wave.gap, 0, 30);
    table.flag("mirror", wave.mirrored);

    if (wave.shape == Shape::column || wave.shape == Shape::pincer) {
        table.forbid({"spacing"}, "it is for a line, a vee or a diagonal");
    } else if (wave.shape == Shape::line) {
        table.forbid({"gap"}, "the members of a line come together");
    }
    return wave;
}

const PowerUpKind* read_drop(const Table& table, const Content& content) {
    const std::vector<std::string_view> names = names_of<PowerUpKind>(content.power_ups);

    const PowerUpKind* drop = nullptr;
    table.read("drop", [&](const Value& name) {
        drop = content.power_ups[name.choice("power-up", names)];
    });
    return drop;
}

bool plays_at_this_difficulty(const Table& table) {
    bool listed = !table.find("only");
    table.read_each("only", difficulty_names.size(), [&](const Value& name) {
        listed |= static_cast<Difficulty>(name.choice("difficulty", difficulty_names)) ==
                  table.reading.difficulty;
    });
    return listed;
}

void disarm_parts(EnemyKind& kind, WavesSoFar& so_far) {
    for (Part& part : kind.parts) {
        SharedKind& unarmed = so_far.unarmed[part.kind];
        if (!unarmed) {
            EnemyKind copy = *part.kind;
            copy.attacks.clear();
            unarmed = std::make_shared<const EnemyKind>(std::move(copy));
        }
        part.kind = unarmed;
    }
}

// Nothing appears out of thin air: a path that starts in view is led there from above.
void lead_in(Route& route, const Arrangement& wave, Size body) {
    const Vec2 start = route.points.front().point;
    for (int member = 0; member < wave.count; ++member) {
        const Entrance entrance = place(wave, member);
        const Vec2 centre{entrance.x + (entrance.mirrored ? -start.x : start.x), start.y};
        if (centre.y > campaign_field.height) {
            // One that comes from behind is only moved far enough down.
            route.points.front().point.y =
                std::max(start.y, campaign_field.height + body.height / 2 + 10);
        } else if (overlaps(Rect::around(centre, body), Rect::at({}, campaign_field))) {
            route.points.insert(route.points.begin(), Waypoint{{start.x, -body.height / 2 - 10}});
            return;
        }
    }
}

void check_ghost(const Table& table, const EnemyKind& kind, const Route& route) {
    const auto waits = [](const Waypoint& point) { return point.pause > 0; };
    if (kind.ghost && std::ranges::none_of(route.points, waits) && route.ending == Ending::leave) {
        table.fault(
            "a ghost can be hit only while it waits, so its path needs a wait, as in [0, 200, 2]");
    }
}

// Errs toward yes: it asks only whether the box around every member's path meets the field.
bool may_be_seen(const Route& route, const Path& path, const Arrangement& wave) {
    constexpr float onward = 3000;
    Rect reach = Rect::at(path.at(path.length() + onward), {});
    for (const Waypoint& waypoint : route.points) {
        const Vec2 point = waypoint.point;
        reach = {std::min(reach.left, point.x), std::min(reach.top, point.y),
                 std::max(reach.right, point.x), std::max(reach.bottom, point.y)};
    }

    for (int member = 0; member < wave.count; ++member) {
        const Entrance entrance = place(wave, member);
        const float left = entrance.x + (entrance.mirrored ? -reach.right : reach.left);
        if (overlaps(Rect::at({left, reach.top}, reach.size()), Rect::at({}, campaign_field))) {
            return true;
        }
    }
    return route.ending != Ending::leave;
}

void check_buttons_named(const Value& say, const std::string& line) {
    std::vector<std::string_view> names{"move"};
    names.insert(names.end(), action_names.begin(), action_names.end());

    for (std::size_t close = line.find('}'); close != std::string::npos;
         close = line.find('}', close + 1)) {
        if (const std::size_t open = line.rfind('{', close); open != std::string::npos) {
            const std::string word = line.substr(open + 1, close - open - 1);
            if (!find_name(word.substr(0, word.size() - (word.ends_with('2') ? 1 : 0)), names)) {
                say.fail(unknown_name("button", word, names));
            }
        }
    }
}

}  // namespace

void read_wave(const Table& table, const Shelf<Design>& designs, const Shelf<Route>& routes,
               const Content& content, WavesSoFar& so_far, StagePlan& plan) {
    table.allow_only({"kind", "after", "count", "formation", "lane", "spacing", "gap", "mirror",
                      "path", "speed", "then", "health", "fire", "drop", "say", "warning", "only"});
    table.require("kind");

    Design design;
    table.read("kind", [&](const Value& name) { design = designs.get(name, "enemy"); });
    if (design.kind.is_boss()) {
        forbid_what_phases_give(table);
    }

    Wave wave{.kind = design.kind};
    table.whole("health", wave.kind.health, 1, most_health);
    read_attacks(table, "fire", designs, wave.kind.attacks);
    if (table.find("fire") && wave.kind.attacks.empty()) {
        disarm_parts(wave.kind, so_far);
    }
    table.flag("warning", wave.warning);
    table.text("say", wave.say, 70);
    table.read("say", [&](const Value& say) { check_buttons_named(say, wave.say); });

    const Arrangement arrangement = read_arrangement(table);
    read_route(table, routes, design.route);
    check_ghost(table, wave.kind, design.route);
    lead_in(design.route, arrangement, wave.kind.body());
    wave.path = std::make_shared<const Path>(design.route.points, false);
    if (!wave.kind.is_boss() && !may_be_seen(design.route, *wave.path, arrangement)) {
        table.fault(
            "this wave never enters the field; a path's x is measured from its lane, not from the "
            "left edge");
    }
    wave.speed = design.route.speed;
    wave.ending = design.route.ending;

    Ticks after = seconds(3);
    table.time("after", after, 0, 120);
    so_far.time += after;

    const PowerUpKind* drop = read_drop(table, content);
    if (plays_at_this_difficulty(table)) {
        const auto shared = std::make_shared<const Wave>(std::move(wave));
        for (int member = 0; member < arrangement.count; ++member) {
            Entrance& entrance = plan.entrances.emplace_back(place(arrangement, member));
            entrance.time += so_far.time;
            entrance.wave = shared;
            entrance.slot.row = plan.waves;
            entrance.drop = member + 1 == arrangement.count ? drop : nullptr;
        }
        ++plan.waves;
    }
}

}  // namespace starsweep
