// Reads what bosses are made of: parts and phases.
#include <memory>
#include <vector>

#include "starsweep/files/io/document.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_parts = 24;

void read_part(const Table& table, const Shelf<Design>& designs, std::vector<Part>& parts) {
    table.allow_only({"kind", "at", "swing", "orbit", "trail", "mirror", "tether", "armour"});
    table.require("kind");

    Part part;
    bool armour = false;
    table.read("at", [&](const Value& point) { part.offset = read_point(point); });
    table.read("swing", [&](const Value& point) { part.swing = at_most(read_point(point), 200); });
    table.rate("orbit", part.orbit, -180, 180);
    table.number("trail", part.trail, 12, 300);
    table.flag("mirror", part.mirrored);
    table.flag("tether", part.tethered);
    table.flag("armour", armour);
    if (part.trail > 0) {
        table.forbid({"swing", "orbit", "mirror"}, "a segment only follows the one in front");
    }

    if (part.offset == Vec2{}) {
        table.forbid({"orbit"}, "a part circles at the distance of its \"at\"");
    }

    // However far out it is, it may not circle faster than anything else can fly.
    const float fastest_orbit =
        per_second(fastest_enemy) * 57 / std::max(length(part.offset), 1.0F);
    part.orbit = std::clamp(part.orbit, -fastest_orbit, fastest_orbit);

    table.read("kind", [&](const Value& name) {
        part.kind = shared_kind(designs, name);
        const EnemyKind& kind = *part.kind;
        if (!kind.parts.empty() || kind.is_boss()) {
            name.fail("a part cannot have parts or phases of its own");
        }
        if (armour && kind.influence.effect == Influence::Effect::shield) {
            name.fail("armour cannot be broken, so its shield could never be brought down");
        }
        if (armour) {
            EnemyKind plate = kind;
            plate.health = 0;
            part.kind = std::make_shared<const EnemyKind>(std::move(plate));
        }
        parts.push_back(part);
    });
}

std::shared_ptr<const Path> read_loop(const Table& table) {
    std::vector<Waypoint> points{{{0, 200}}};
    table.read("path", [&](const Value& list) {
        points = read_waypoints(list);
        if (std::ranges::any_of(points,
                                [](const Waypoint& waypoint) { return waypoint.pause > 0; })) {
            list.fail("a boss does not wait on its path, so each point is just [x, y]");
        }

        const auto in_view = [](const Waypoint& waypoint) {
            return std::abs(waypoint.point.x) < campaign_field.width / 2 && waypoint.point.y > 0 &&
                   waypoint.point.y < campaign_field.height;
        };
        if (std::ranges::none_of(points, in_view)) {
            list.fail(
                "no point of this path is in the field; a boss's x is measured from the middle, "
                "and runs from -360 to 360");
        }
    });

    for (Waypoint& waypoint : points) {
        waypoint.point.x += campaign_field.width / 2;
    }
    return std::make_shared<const Path>(points, true);
}

void read_orders(const Table& table, const Shelf<Design>& designs, const std::vector<Part>& parts,
                 Phase& phase) {
    table.allow_only({"kind", "fire"});
    table.require("kind");
    table.require("fire");
    table.read("kind", [&](const Value& name) {
        const std::string& kind = designs.get(name, "enemy").kind.name;
        if (std::ranges::none_of(parts,
                                 [&kind](const Part& part) { return part.kind->name == kind; })) {
            name.fail("the boss has no part of this kind in this phase");
        }
        read_attacks(table, "fire", designs, phase.attacks_of[kind]);
    });
}

}  // namespace

void read_parts(const Table& table, const Shelf<Design>& designs, std::vector<Part>& parts) {
    table.read_each("parts", most_parts,
                    [&](const Value& item) { read_part(table.child(item), designs, parts); });

    table.read_each("boxes", most_parts, [&](const Value& box) {
        const std::vector<float> numbers = read_numbers(box, 4, 4, "[x, y, width, height]");
        const Size size{read_side(box.items()[2]), read_side(box.items()[3])};
        parts.push_back({std::make_shared<const EnemyKind>(
                             EnemyKind{.hitbox = size, .only_a_box = true, .health = 0}),
                         {numbers[0], numbers[1]}});
    });
}

void forbid_what_phases_give(const Table& table) {
    table.forbid({"health", "path", "speed", "then", "fire"},
                 "a boss takes this from each of its phases");
}

Phase read_phase(const Table& table, const Shelf<Design>& designs, std::vector<Part> parts) {
    table.allow_only(
        {"health", "seconds", "path", "speed", "fire", "part_fire", "orders", "parts"});
    table.require("health");

    Phase phase;
    table.whole("health", phase.health, 1, most_health);
    table.time("seconds", phase.time_limit, 1, 300);
    table.rate("speed", phase.speed, 20, fastest_enemy);
    phase.loop = read_loop(table);

    read_attacks(table, "fire", designs, phase.attacks);
    read_attacks(table, "part_fire", designs, phase.part_attacks);
    read_parts(table, designs, phase.parts);

    parts.insert(parts.end(), phase.parts.begin(), phase.parts.end());
    table.read_each("orders", most_parts, [&](const Value& item) {
        read_orders(table.child(item), designs, parts, phase);
    });
    if (std::ranges::all_of(parts, [](const Part& part) { return part.kind->attacks.empty(); })) {
        table.forbid({"part_fire"},
                     "no part has a gun of its own to replace; \"orders\" can arm one");
    }
    return phase;
}

}  // namespace starsweep
