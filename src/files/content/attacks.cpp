#include "starsweep/files/io/document.hpp"

#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_attacks = 8;
constexpr std::size_t most_muzzles = 8;

// In the order of their enums.
constexpr std::array<std::string_view, 6> pattern_names{"aimed",  "fan",  "ring",
                                                        "spiral", "wall", "beam"};
constexpr std::array<std::string_view, 4> bullet_names{"orb", "needle", "star", "shell"};

// So that naming a pattern is enough to get one.
Attack usual(Pattern pattern) {
    switch (pattern) {
    case Pattern::fan:
        return {.pattern = pattern, .count = 5};
    case Pattern::ring:
        return {.pattern = pattern, .count = 16};
    case Pattern::spiral:
        return {.pattern = pattern, .count = 3, .burst = 20, .turn = 13};
    case Pattern::wall:
        return {.pattern = pattern, .count = 22, .speed = per_second(170)};
    default:
        return {.pattern = pattern};
    }
}

void read_ballistics(const Table& table, Ballistics& ballistics) {
    table.rate("curve", ballistics.curve, -180, 180);
    table.number("weave", ballistics.weave, -80, 80);
    table.number("gain", ballistics.gain, 0.25F, 4);
    table.whole("shrapnel", ballistics.shrapnel, 0, 60);
    table.time("fuse", ballistics.fuse, 0.3, 10);
}

// Whatever would be passed over in silence is refused.
void forbid_idle_timing(const Table& table, const Attack& attack, Occasion occasion) {
    if (occasion == Occasion::death) {
        table.forbid({"delay", "every", "jitter", "when_hit", "burst", "gap", "turn"},
                     "parting fire is one volley");
        if (attack.pattern == Pattern::beam) {
            table.forbid({"pattern"}, "a beam dies with its owner");
        }
        return;
    }

    const bool single = attack.burst == 1 && !table.mentions("burst");
    if (single) {
        table.forbid({"gap"}, "it is the time between the volleys of a \"burst\"");
    }
    if (attack.pattern == Pattern::wall) {
        table.forbid({"turn"}, "a wall always falls straight");
    } else if (single && !attack.round() && attack.pattern != Pattern::beam) {
        table.forbid({"turn"}, "only a \"burst\" sweeps");
    }
}

void forbid_idle_shaping(const Table& table, const Attack& attack) {
    if (attack.pattern == Pattern::beam) {
        table.forbid({"launch", "bullet", "count", "spread", "speed", "turn", "curve", "weave",
                      "gain", "shrapnel", "fuse"},
                     "a beam goes straight down from each muzzle");
        return;
    }

    table.forbid({"width", "lasts"}, "it is for a beam");
    if (attack.round()) {
        table.forbid({"spread"}, "a ring or a spiral goes all the way round");
    }
    if (attack.launches) {
        table.forbid({"bullet", "curve", "weave", "gain", "shrapnel", "fuse"},
                     "it is for bullets, and this launches enemies");
    } else if (attack.ballistics.shrapnel == 0 && !table.mentions("shrapnel")) {
        table.forbid({"fuse"}, "only a bullet with \"shrapnel\" bursts");
    }
}

Attack read_attack(const Table& table, const Shelf<Design>& designs, Occasion occasion) {
    table.allow_only({"pattern", "bullet", "launch",   "count", "spread", "speed", "curve",
                      "weave",   "gain",   "shrapnel", "fuse",  "width",  "lasts", "delay",
                      "every",   "jitter", "when_hit", "burst", "gap",    "turn",  "from"});

    Attack attack;
    table.read("pattern", [&](const Value& name) {
        attack = usual(static_cast<Pattern>(name.choice("pattern", pattern_names)));
    });
    table.read("bullet", [&](const Value& name) {
        attack.bullet = static_cast<BulletShape>(name.choice("bullet", bullet_names));
    });

    table.read("launch", [&](const Value& name) {
        attack.launches = shared_kind(designs, name);
        if (attack.launches->is_boss()) {
            name.fail("a boss cannot be launched");
        }
        attack.count = attack.pattern == Pattern::fan ? 1 : attack.count;
    });

    table.whole("count", attack.count, 1, 120);
    attack.spread = attack.pattern == Pattern::wall
                        ? 80
                        : std::min(12 * static_cast<float>(attack.count - 1), 180.0F);
    table.number("spread", attack.spread, 0, 360);
    table.rate("speed", attack.speed, 40, fastest_bullet);

    table.time("delay", attack.delay, 0, 60);
    table.time("every", attack.every, 0.05, 60);
    table.time("jitter", attack.jitter, 0, 60);
    table.whole("burst", attack.burst, 1, 500);
    table.time("gap", attack.burst_gap, 0.02, 10);
    table.number("turn", attack.turn, -180, 180);
    table.flag("when_hit", attack.answers);
    table.number("width", attack.width, 12, 240);
    table.time("lasts", attack.lasts, 0.2, 20);
    read_ballistics(table, attack.ballistics);
    forbid_idle_timing(table, attack, occasion);
    forbid_idle_shaping(table, attack);

    std::vector<Vec2> muzzles;
    table.read_each("from", most_muzzles,
                    [&](const Value& point) { muzzles.push_back(read_point(point)); });
    if (!muzzles.empty()) {
        attack.muzzles = muzzles;
    }
    return adjusted(attack, table.reading.scaling);
}

}  // namespace

void read_attacks(const Table& table, std::string_view name, const Shelf<Design>& designs,
                  std::vector<Attack>& attacks, Occasion occasion) {
    table.read(name, [&](const Value& value) {
        if (!value.is_table() && !value.is_list()) {
            value.fail("an attack is a table, such as { pattern = \"aimed\" }");
        }

        attacks.clear();
        table.read_each(name, most_attacks, [&](const Value& item) {
            attacks.push_back(read_attack(table.child(item), designs, occasion));
        });
    });
}

}  // namespace starsweep
