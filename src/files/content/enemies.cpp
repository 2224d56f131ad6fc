#include <stdexcept>

#include <fmt/format.h>

#include "starsweep/files/io/document.hpp"
#include "starsweep/files/io/names.hpp"
#include "starsweep/game/rules/speed_cap.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_phases = 12;
constexpr std::size_t most_engines = 12;
constexpr float largest_enemy = 720;

// Unless it is told otherwise, a hitbox is this much of the picture.
constexpr float hitbox_share = 0.85F;

constexpr std::array<std::string_view, 4> facing_names{"down", "forward", "hero", "outward"};
constexpr std::array<std::string_view, 6> wreckage_names{"steel", "crimson", "violet",
                                                         "brass", "rock",    "obsidian"};
constexpr std::array<std::string_view, 5> effect_names{"none", "cover", "shield", "repair",
                                                       "gravity"};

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
    Size shape = kind.body();
    table.read("sprite", [&](const Value& name) {
        if (name.text().find('.') != std::string::npos) {
            name.fail(
                "\"sprite\" names one of the game's pictures, with no ending; for a file of your "
                "own use \"image\"");
        }
        kind.sprite = table.art_named(name, Art::sprite);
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
        kind.extent = kind.picture = read_size(size, shape);
        const Size inner = kind.picture * hitbox_share;
        kind.hitbox = {std::max(inner.width, smallest_enemy),
                       std::max(inner.height, smallest_enemy)};
    });
    table.read("picture", [&](const Value& size) {
        kind.extent = kind.body();
        kind.picture = read_size(size, shape);
    });
    table.read("hitbox", [&](const Value& size) { kind.hitbox = read_size(size, kind.hitbox); });
}

void read_trimmings(const Table& table, EnemyKind& kind) {
    table.text("title", kind.title, 30);
    table.text("advice", kind.advice, 70);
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

void read_nature(const Table& table, EnemyKind& kind) {
    table.rate("homing", kind.homing, 0, 360);
    table.flag("solid", kind.solid);
    table.flag("grounded", kind.grounded);
    table.flag("ghost", kind.ghost);
    table.flag("tethered", kind.tethered);
    table.read("disguise", [&](const Value& name) {
        kind.disguise = name.text().empty() ? "" : table.art_named(name, Art::sprite);
    });

    table.read("aura", [&](const Value& value) {
        const Table aura = table.child(value);
        aura.allow_only({"effect", "radius", "strength"});
        aura.read("effect", [&](const Value& name) {
            kind.influence.effect =
                static_cast<Influence::Effect>(name.choice("effect", effect_names));
        });
        aura.number("radius", kind.influence.radius, 12, 500);
        aura.number("strength", kind.influence.strength, -4, 4);
        if (kind.influence.effect == Influence::Effect::none) {
            aura.require("effect");
        } else if (kind.influence.effect != Influence::Effect::gravity) {
            aura.forbid({"strength"}, "only gravity has one");
        }
    });
}

}  // namespace

float read_side(const Value& value) {
    return static_cast<float>(value.number(smallest_enemy, largest_enemy));
}

Design read_enemy(const Table& table, const Shelf<Design>& designs, const Shelf<Route>& routes,
                  StageImages& images) {
    table.allow_only(
        {"like",     "title", "sprite",       "image",    "size",   "hitbox",  "core",   "engines",
         "facing",   "spin",  "behind",       "wreckage", "health", "points",  "path",   "speed",
         "then",     "fire",  "parting_fire", "parts",    "boxes",  "phase",   "homing", "solid",
         "grounded", "ghost", "tethered",     "disguise", "aura",   "picture", "advice"});

    Design design{{.picture = {64, 64}, .hitbox = Size{64, 64} * hitbox_share, .health = 10}};
    table.read("like", [&](const Value& name) { design = designs.get(name, "enemy"); });
    if (!table.find("like") && !table.find("image") && !table.find("sprite")) {
        table.fault("an enemy needs a \"sprite\" or an \"image\", or another kind to be \"like\"");
    }

    EnemyKind& kind = design.kind;
    read_picture(table, kind, images);
    read_trimmings(table, kind);
    read_nature(table, kind);
    table.whole("health", kind.health, 1, most_health);
    table.read("points", [&](const Value& value) { kind.points = value.whole(0, 10'000'000); });

    read_route(table, routes, design.route);
    read_attacks(table, "fire", designs, kind.attacks);
    read_attacks(table, "parting_fire", designs, kind.parting_shots, Occasion::death);
    if (table.find("parts") || table.find("boxes")) {
        kind.parts.clear();
    }
    read_parts(table, designs, kind.parts);

    std::vector<Phase> phases;
    table.read_each("phase", most_phases, [&](const Value& item) {
        phases.push_back(read_phase(table.child(item), designs, kind.parts));
    });
    table.read("phase", [&](const Value&) { kind.phases = SharedList<Phase>(std::move(phases)); });
    if (kind.is_boss()) {
        forbid_what_phases_give(table);
        table.forbid({"ghost", "disguise", "homing"}, "a boss flies only its phases' paths");
        kind.disguise.clear();
    } else if (!table.mentions("phase")) {
        table.forbid({"title"}, "only a boss, which has phases, is announced");
    }
    return design;
}

}  // namespace starsweep
