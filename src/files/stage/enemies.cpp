#include <fmt/core.h>

#include "starsweep/game/asset_names.hpp"
#include "starsweep/game/speed_cap.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_parts = 24;
constexpr std::size_t most_phases = 12;
constexpr std::size_t most_engines = 12;
constexpr float largest_enemy = 720;

// Unless it is told otherwise, a hitbox is this much of the picture.
constexpr float hitbox_share = 0.85F;

constexpr std::array<std::string_view, 3> facing_names{"down", "forward", "hero"};
constexpr std::array<std::string_view, 4> wreckage_names{"steel", "crimson", "violet", "brass"};

float read_side(const Value& value) {
    return static_cast<float>(value.number(smallest_enemy, largest_enemy));
}

// Either [width, height], or a width alone with the height in proportion to `shape`.
Size read_size(const Value& value, Size shape) {
    if (!value.is_list()) {
        const float width = read_side(value);
        return {width,
                std::clamp(width * shape.height / shape.width, smallest_enemy, largest_enemy)};
    }

    read_numbers(value, 2, 2, "[width, height]");
    return {read_side(value.items()[0]), read_side(value.items()[1])};
}

void read_picture(const Table& table, EnemyKind& kind, StageImages& images) {
    Size shape = kind.picture;
    table.read("sprite", [&](const Value& name) {
        if (name.text().find('.') != std::string::npos) {
            name.fail(
                "\"sprite\" names one of the game's pictures, with no ending; for a file of your "
                "own use \"image\"");
        }
        kind.sprite = sprite_names()[name.choice("sprite", sprite_names())];
        kind.image.reset();
        shape = {1, 1};
    });
    table.read("image", [&](const Value& value) {
        const std::string name = value.text();
        try {
            const StageImages::Image& image = images.get(name);
            kind.sprite = image.id;
            kind.image = image.bytes;
            shape = image.size;
        } catch (const std::runtime_error& error) {
            value.fail(fmt::format("cannot use the image {}: {}", in_quotes(name), error.what()));
        }
    });

    table.read("size", [&](const Value& size) {
        kind.picture = read_size(size, shape);
        const Size inner = kind.picture * hitbox_share;
        kind.hitbox = {std::max(inner.width, smallest_enemy),
                       std::max(inner.height, smallest_enemy)};
    });
    table.read("hitbox", [&](const Value& size) { kind.hitbox = read_size(size, kind.hitbox); });
}

void read_trimmings(const Table& table, EnemyKind& kind) {
    table.text("title", kind.title, 30);
    table.read("core", [&](const Value& point) { kind.core = read_point(point); });
    table.read("facing", [&](const Value& name) {
        kind.facing = static_cast<Facing>(name.choice("facing", facing_names));
    });
    table.rate("spin", kind.spin, -1080, 1080);
    table.flag("behind", kind.behind);
    table.read("wreckage", [&](const Value& name) {
        kind.shard =
            fmt::format("shard-{}", wreckage_names.at(name.choice("wreckage", wreckage_names)));
    });

    table.read("engines", [&](const Value&) { kind.engines.clear(); });
    table.read_each("engines", most_engines,
                    [&](const Value& point) { kind.engines.push_back(read_point(point)); });
}

void read_parts(const Table& table, const Shelf<Design>& designs, EnemyKind& kind) {
    if (table.find("parts") || table.find("boxes")) {
        kind.parts.clear();
    }

    table.read_each("parts", most_parts, [&](const Value& item) {
        const Table entry = table.child(item);
        entry.allow_only({"kind", "at", "swing"});
        entry.require("kind");

        Part part;
        entry.read("at", [&](const Value& point) { part.offset = read_point(point); });
        entry.read("swing",
                   [&](const Value& point) { part.swing = at_most(read_point(point), 200); });
        entry.read("kind", [&](const Value& name) {
            part.kind = std::make_shared<const EnemyKind>(designs.get(name, "enemy").kind);
            if (!part.kind->parts.empty() || !part.kind->phases.empty()) {
                name.fail("a part cannot have parts or phases of its own");
            }
            kind.parts.push_back(part);
        });
    });

    table.read_each("boxes", most_parts, [&](const Value& box) {
        const std::vector<float> numbers = read_numbers(box, 4, 4, "[x, y, width, height]");
        const Size size{read_side(box.items()[2]), read_side(box.items()[3])};
        kind.parts.push_back(
            {std::make_shared<const EnemyKind>(EnemyKind{.hitbox = size, .health = 0}),
             {numbers[0], numbers[1]}});
    });
}

Phase read_phase(const Table& table) {
    table.allow_only({"health", "seconds", "path", "speed", "fire", "part_fire"});
    table.require("health");

    Phase phase;
    table.whole("health", phase.health, 1, most_health);
    table.time("seconds", phase.time_limit, 1, 300);
    table.rate("speed", phase.speed, 20, fastest_enemy);
    read_attacks(table, "fire", phase.attacks);
    read_attacks(table, "part_fire", phase.part_attacks);

    std::vector<Waypoint> points{{{0, 200}}};
    table.read("path", [&](const Value& list) {
        points = read_waypoints(list);
        if (std::ranges::any_of(points,
                                [](const Waypoint& waypoint) { return waypoint.pause > 0; })) {
            list.fail("a boss does not wait on its path, so each point is just [x, y]");
        }
    });
    for (Waypoint& waypoint : points) {
        waypoint.point.x += campaign_field.width / 2;
    }
    phase.loop = std::make_shared<const Path>(points, true);
    return phase;
}

}  // namespace

Design read_enemy(const Table& table, const Shelf<Design>& designs, const Shelf<Route>& routes,
                  StageImages& images) {
    table.allow_only({"like",         "title",   "sprite", "image", "size",   "hitbox",
                      "core",         "engines", "facing", "spin",  "behind", "wreckage",
                      "health",       "points",  "path",   "speed", "then",   "fire",
                      "parting_fire", "parts",   "boxes",  "phase"});

    Design design{{.picture = {64, 64}, .hitbox = Size{64, 64} * hitbox_share, .health = 10}};
    table.read("like", [&](const Value& name) { design = designs.get(name, "enemy"); });
    if (!table.find("like") && !table.find("image") && !table.find("sprite")) {
        table.fault("an enemy needs a \"sprite\" or an \"image\", or another kind to be \"like\"");
    }

    EnemyKind& kind = design.kind;
    read_picture(table, kind, images);
    read_trimmings(table, kind);
    table.whole("health", kind.health, 1, most_health);
    table.read("points", [&](const Value& value) { kind.points = value.whole(0, 10'000'000); });

    read_route(table, routes, design.route);
    read_attacks(table, "fire", kind.attacks);
    read_attacks(table, "parting_fire", kind.parting_shots);
    read_parts(table, designs, kind);

    table.read("phase", [&](const Value&) { kind.phases.clear(); });
    table.read_each("phase", most_phases, [&](const Value& item) {
        kind.phases.push_back(read_phase(table.child(item)));
    });
    if (!kind.phases.empty()) {
        table.forbid({"health", "path", "speed", "then", "fire"},
                     "a boss takes this from each of its phases");
    }
    return design;
}

}  // namespace starsweep
