#include "pack.hpp"

#include "starsweep/game/kinds.hpp"

#include "table_fields.hpp"

namespace starsweep {
namespace {

constexpr std::int64_t pack_version = 1;

// Calls `read` with each file's top table at each of the difficulties.
template <class Read>
void read_files(PackFiles files, std::span<const Difficulty> levels, StageOrigin origin,
                Read read) {
    Faults faults;
    faults.gather([&] {
        for (const PackFile& file : files) {
            const Value document = Value::parse(file.text, std::string(file.name));
            check_version(document, std::string(file.name), pack_version);

            for (const Difficulty level : levels) {
                const Table top(document, {.difficulty = level, .origin = origin}, faults);
                top.allow_only({"version", "usual_ship", "ship", "pod", "drones", "power_up",
                                "upgrade", "rules", "scoring", "endless", "difficulty", "path",
                                "enemy", "backdrop"});
                read(top);
            }
        }
    });
    faults.throw_if_any();
}

constexpr std::array only_normal{Difficulty::normal};

// Calls `read(table, name)` for each [SECTION.NAME].
template <class Read>
void each_named(const Table& top, std::string_view section, Read read) {
    top.read(section, [&](const Value& all) {
        for (const Value& entry : all.entries()) {
            top.faults.noting(
                [&] { read(top.child(entry), lower_case(all.require(entry.name()).name())); });
        }
    });
}

template <class Thing>
void read_described(const Table& table, Content& content, Thing& thing,
                    std::vector<std::string_view> others = {}) {
    read_fields(
        table, content, [&thing](Fields& fields) { describe(fields, thing); }, std::move(others));
}

template <class Thing>
void read_section(const Table& top, std::string_view name, Content& content, Thing& thing) {
    top.read(name, [&](const Value& value) { read_described(top.child(value), content, thing); });
}

template <class Kind>
void read_kinds(const Table& top, std::string_view section, Content& content,
                std::vector<const Kind*>& kinds) {
    each_named(top, section, [&](const Table& table, const std::string& name) {
        Kind kind{};
        kind.name = content.keep(name);
        read_described(table, content, kind);
        kinds = merged<Kind>(std::array{&content.keep(kind)}, kinds);
    });
}

template <class Kind>
void read_name_of(const Table& table, std::string_view key, std::string_view what,
                  const std::vector<const Kind*>& kinds, const Kind*& chosen) {
    table.read(
        key, [&](const Value& name) { chosen = kinds[name.choice(what, names_of<Kind>(kinds))]; });
}

void read_endless(const Table& top, Content& content) {
    each_named(top, "upgrade", [&](const Table& table, const std::string& name) {
        Upgrade& upgrade = content.upgrades.emplace_back();
        upgrade.kind.name = content.keep(name);
        read_described(table, content, upgrade);
    });

    top.read("endless", [&](const Value& value) {
        const Table table = top.child(value);
        read_described(table, content, content.endless, {"withheld", "handed_out"});
        read_name_of(table, "withheld", "power-up", content.power_ups, content.endless.withheld);
        read_name_of(table, "handed_out", "power-up", content.power_ups,
                     content.endless.handed_out);
    });
}

// As in any table, `easy`, `hard` and `expert` replace its values.
void read_scaling(const Table& table, AttackScaling& scaling) {
    table.allow_only({"speed", "wait_percent", "ring_percent", "extra_bullets",
                      "spread_per_extra_bullet", "beam_width"});
    table.number("speed", scaling.speed, 0.25F, 4);
    table.whole("wait_percent", scaling.wait_percent, 10, 1000);
    table.whole("ring_percent", scaling.ring_percent, 10, 400);
    table.whole("extra_bullets", scaling.extra_bullets, -20, 20);
    table.number("spread_per_extra_bullet", scaling.degrees_per_extra_bullet, 0, 90);
    table.number("beam_width", scaling.beam_width, 0.25F, 4);
}

}  // namespace

std::shared_ptr<Content> read_content(PackFiles files, StageOrigin origin) {
    auto content = std::make_shared<Content>();
    content->ships.assign(coded_ships().begin(), coded_ships().end());
    content->power_ups.assign(coded_power_up_kinds().begin(), coded_power_up_kinds().end());

    read_files(files, only_normal, origin, [&content = *content](const Table& top) {
        read_kinds(top, "ship", content, content.ships);
        read_name_of(top, "usual_ship", "ship", content.ships, content.usual_ship);
        read_section(top, "pod", content, content.pod);
        read_section(top, "drones", content, content.drones);
        read_kinds(top, "power_up", content, content.power_ups);
        read_section(top, "rules", content, content.rules);
        read_section(top, "scoring", content, content.scoring);
        read_endless(top, content);
    });

    if (content->usual_ship == nullptr) {
        throw FileError(files.front().name, "the pack names no \"usual_ship\"");
    }
    return content;
}

Pack read_pack(PackFiles files, SharedContent content, StageOrigin origin) {
    Pack pack{std::move(content), {}};
    const auto roster_for = [&pack](const Table& top) -> Roster& {
        return pack.rosters.at(static_cast<std::size_t>(top.reading.difficulty));
    };

    read_files(files, all_difficulties, origin, [&](const Table& top) {
        top.read("difficulty", [&](const Value& value) {
            read_scaling(top.child(value), roster_for(top).scaling);
        });
        define_paths(top, roster_for(top).routes);
    });

    for (Roster& roster : pack.rosters) {
        for (const EnemyKind* kind : coded_enemy_kinds()) {
            roster.designs.put(kind->name,
                               {adjusted(*kind, roster.scaling), roster.routes.known(kind->path)});
        }
    }

    StageImages none([](const std::string&) -> std::string {
        throw std::runtime_error("only a stage can have images of its own");
    });
    read_files(files, all_difficulties, origin, [&](const Table& top) {
        Roster& roster = roster_for(top);
        define_enemies(top.scaled(roster.scaling), roster.designs, roster.routes, none);
    });
    return pack;
}

std::vector<Backdrop> read_backdrops(PackFiles files) {
    std::vector<Backdrop> backdrops;
    read_files(files, only_normal, StageOrigin::file, [&](const Table& top) {
        each_named(top, "backdrop", [&](const Table& table, const std::string& name) {
            Backdrop& backdrop = backdrops.emplace_back(Backdrop{name});
            table.allow_only({"drift", "lightning", "still", "planet"});
            table.number("drift", backdrop.drift, 0, 2000);
            table.flag("lightning", backdrop.lightning);
            table.flag("still", backdrop.still);
            table.flag("planet", backdrop.planet);
        });
    });
    return backdrops;
}

}  // namespace starsweep
