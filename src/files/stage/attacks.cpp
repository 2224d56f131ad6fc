#include "stage_reader.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_attacks = 8;
constexpr std::size_t most_muzzles = 8;

// In the order of their enums.
constexpr std::array<std::string_view, 4> pattern_names{"aimed", "fan", "ring", "spiral"};
constexpr std::array<std::string_view, 2> bullet_names{"orb", "needle"};

// So that naming a pattern is enough to get one.
Attack usual(Pattern pattern) {
    switch (pattern) {
    case Pattern::fan:
        return {.pattern = pattern, .count = 5};
    case Pattern::ring:
        return {.pattern = pattern, .count = 16};
    case Pattern::spiral:
        return {.pattern = pattern, .count = 3, .burst = 20, .turn = 13};
    default:
        return {};
    }
}

Attack read_attack(const Table& table) {
    table.allow_only({"pattern", "bullet", "count", "spread", "speed", "delay", "every", "jitter",
                      "burst", "gap", "turn", "from"});

    Attack attack;
    table.read("pattern", [&](const Value& name) {
        attack = usual(static_cast<Pattern>(name.choice("pattern", pattern_names)));
    });
    table.read("bullet", [&](const Value& name) {
        attack.bullet = static_cast<BulletShape>(name.choice("bullet", bullet_names));
    });

    table.whole("count", attack.count, 1, 120);
    attack.spread = std::min(12 * static_cast<float>(attack.count - 1), 180.0F);
    table.number("spread", attack.spread, 0, 360);
    table.rate("speed", attack.speed, 40, fastest_bullet);

    table.time("delay", attack.delay, 0, 60);
    table.time("every", attack.every, 0.05, 60);
    table.time("jitter", attack.jitter, 0, 60);
    table.whole("burst", attack.burst, 1, 500);
    table.time("gap", attack.burst_gap, 0.02, 10);
    table.number("turn", attack.turn, -180, 180);

    std::vector<Vec2> muzzles;
    table.read_each("from", most_muzzles,
                    [&](const Value& point) { muzzles.push_back(read_point(point)); });
    if (!muzzles.empty()) {
        attack.muzzles = muzzles;
    }
    return adjusted(attack, table.difficulty);
}

}  // namespace

void read_attacks(const Table& table, std::string_view name, std::vector<Attack>& attacks) {
    table.read(name, [&](const Value& value) {
        if (!value.is_table() && !value.is_list()) {
            value.fail("an attack is a table, such as { pattern = \"aimed\" }");
        }

        attacks.clear();
        table.read_each(name, most_attacks, [&](const Value& item) {
            attacks.push_back(read_attack(table.child(item)));
        });
    });
}

}  // namespace starsweep
