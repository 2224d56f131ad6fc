#include "cargo.hpp"

#include <algorithm>

#include "starsweep/game/kinds.hpp"

#include "replay_parts.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_kinds = 1000;
constexpr std::size_t most_carried_entrances = 60'000;
constexpr std::size_t most_carried_waypoints = 128;
constexpr double longest_timeline = 1'000'000;

void carry_game(ByteFields& fields, Content& content, GameOptions& options) {
    Cargo cargo(fields);
    cargo.carry(content);
    for (const Ship*& ship : options.ships) {
        cargo.carry(ship);
    }

    fields.list("the stages", options.stages, most_stages, [&](Fields&, SharedStage& stage) {
        StagePlan plan = stage ? *stage : StagePlan{.keeps_drops = options.content};
        cargo.carry(plan);
        stage = std::make_shared<const StagePlan>(std::move(plan));
    });
}

}  // namespace

void write_cargo(ByteWriter& out, const GameOptions& options) {
    Content content = content_of(options);
    GameOptions copy = options;
    ByteFields fields(out, content);
    carry_game(fields, content, copy);
}

void read_cargo(ByteReader& in, GameOptions& options) {
    const auto content = std::make_shared<Content>();
    options.content = content;
    options.ships = {};
    ByteFields fields(in, *content);
    carry_game(fields, *content, options);
}

// A kind that is written in C++ is carried by its name alone.
template <class Kind>
void Cargo::carry_kind(const Kind*& kind, Pool<Kind>& pool, std::span<const Kind* const> coded) {
    std::shared_ptr<const Kind> shared(std::shared_ptr<const Kind>(), kind);
    share(shared, pool, [&](const Kind* original) {
        Kind copy = original != nullptr ? *original : Kind{};
        bool in_code = has_code(copy);
        fields_.words("a name", copy.name);
        fields_.flag("the flag for code", in_code);

        if (!in_code) {
            describe(fields_, copy);
            return copy;
        }
        const auto found = std::ranges::find(coded, copy.name, &Kind::name);
        fields_.require(found != coded.end(),
                        in_quotes(copy.name) + " is C++ that this Starsweep does not have");
        return found != coded.end() ? **found : copy;
    });
    kind = shared ? fields_.content.keep(shared).get() : nullptr;
}

void Cargo::carry(const Ship*& ship) {
    carry_kind(ship, ships_, coded_ships());
}

void Cargo::carry(const PowerUpKind*& kind) {
    carry_kind(kind, power_ups_, coded_power_up_kinds());
}

void Cargo::carry(Content& content) {
    carry(content.usual_ship);
    fields_.require(content.usual_ship != nullptr, "it has no usual ship");
    describe(fields_, content.pod);
    describe(fields_, content.drones);

    // Only the HUD looks through these, and it needs no more than those that last.
    std::erase_if(content.power_ups, [](const PowerUpKind* kind) { return kind->duration == 0; });
    carry_each("the power-ups", content.power_ups, most_kinds);
    fields_.require(std::ranges::count(content.power_ups, nullptr) == 0, "a power-up is missing");

    fields_.list("the upgrades", content.upgrades, most_kinds,
                 [](Fields& fields, Upgrade& upgrade) {
                     fields.words("a name", upgrade.kind.name);
                     describe(fields, upgrade);
                 });

    describe(fields_, content.rules);
    fields_.flag("the old limit", content.rules.limit_counts_decorations);
    describe(fields_, content.scoring);
    describe(fields_, content.endless);
    carry(content.endless.withheld);
    carry(content.endless.handed_out);
}

void Cargo::carry(StagePlan& plan) {
    fields_.text("a stage's name", plan.name);
    fields_.art("a backdrop", plan.backdrop, Art::backdrop);
    fields_.require(!plan.backdrop.empty(), "a stage has no backdrop");
    fields_.art("the music", plan.music, Art::music);
    fields_.art("the boss music", plan.boss_music, Art::music);
    fields_.list("a story", plan.story, 100,
                 [](Fields& fields, std::string& line) { fields.text("a line", line); });

    Ticks story_time = plan.story_time.value_or(-1);
    fields_.big("a story's time", story_time, -1, seconds(600));
    plan.story_time = story_time < 0 ? std::nullopt : std::optional(story_time);

    fields_.whole("a stage's power", plan.power, 1, max_power);
    fields_.whole("the number of waves", plan.waves, 0, most_counted);
    carry_each("the entrances", plan.entrances, most_carried_entrances);
    fields_.require(!plan.entrances.empty(), "a stage has no enemies");
}

void Cargo::carry(Entrance& entrance) {
    share(entrance.wave, waves_);
    fields_.require(entrance.wave != nullptr, "an entrance has no wave");

    fields_.time("an entrance's time", entrance.time, 0, longest_timeline);
    fields_.whole("a column", entrance.slot.column, 0, most_counted);
    fields_.whole("a row", entrance.slot.row, 0, most_counted);
    fields_.number("an entrance's place", entrance.x, -farthest_point, farthest_point);
    fields_.flag("mirror", entrance.mirrored);
    fields_.flag("silent", entrance.silent);
    carry(entrance.drop);
}

void Cargo::carry(Wave& wave) {
    carry(wave.kind);
    carry(wave.path);
    fields_.rate("a wave's speed", wave.speed, 0, 10'000);
    fields_.option("an ending", wave.ending, Ending::plunge);
    fields_.flag("warning", wave.warning);
    fields_.text("a wave's line", wave.say);
}

void Cargo::carry(std::shared_ptr<const Path>& path) {
    share(path, paths_, [this](const Path* original) {
        std::vector<Waypoint> points =
            original != nullptr ? original->waypoints() : std::vector<Waypoint>();
        bool loop = original != nullptr && original->loop();

        fields_.list("a path", points, most_carried_waypoints,
                     [](Fields& fields, Waypoint& waypoint) {
                         fields.point("a point", waypoint.point);
                         fields.time("a wait", waypoint.pause, 0, 3600);
                     });
        fields_.flag("loop", loop);
        fields_.require(!points.empty(), "a path has no points");
        return Path(points, loop);
    });
    fields_.require(path != nullptr, "a path is missing");
}

}  // namespace starsweep
