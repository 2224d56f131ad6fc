// The fields of power-ups, the rules, the scoring and Endless's recipe.

#include "fields.hpp"

namespace starsweep {
namespace {

constexpr int most_points = 10'000'000;

void describe_benefit(Fields& fields, Benefit& benefit) {
    fields.whole("bombs", benefit.bombs, 0, max_bombs);
    fields.whole("power", benefit.power, 0, max_power);
    fields.whole("lives", benefit.lives, 0, 9);
    fields.whole("fire_rate", benefit.fire_rate, 0, 20);
    fields.flag("shield", benefit.shield);
    fields.number("reach", benefit.reach, 0, 5000);
    fields.whole("damage_percent", benefit.damage_percent, 0, 1000);
    fields.whole("quicker_reload", benefit.quicker_reload, 0, 120);
    fields.whole("wingmen", benefit.wingmen, 0, 8);
    fields.time("barrier", benefit.barrier, 0, 600);
    fields.time("barrier_gain", benefit.barrier_gain, 0, 600);
    fields.time("longer_chain", benefit.longer_chain, 0, 60);
    fields.whole("graze_factor", benefit.graze_factor, 1, 100);
}

void describe_marks(Fields& fields, Marking& marks) {
    fields.whole("for_kills", marks.for_kills, 0, 100);
    fields.whole("for_chain", marks.for_chain, 0, 100);
    fields.whole("for_grazes", marks.for_grazes, 0, 100);
    fields.whole("per_death", marks.per_death, 0, 100);
    fields.whole("full_chain", marks.full_chain, 1, 10'000);
    fields.whole("full_grazes", marks.full_grazes, 1, 10'000);

    constexpr std::array ranks{"c", "b", "a", "s"};
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        fields.whole(ranks[rank], marks.pass_marks[rank], rank > 0 ? marks.pass_marks[rank - 1] : 0,
                     300);
    }
}

}  // namespace

void describe(Fields& fields, PowerUpKind& kind) {
    fields.words("title", kind.title);
    fields.named_art("sprite", kind.asset, Art::sprite);
    fields.named_art("sound", kind.sound, Art::sound);
    fields.words("advice", kind.advice);
    fields.time("lasts", kind.duration, 0, 600);
    describe_benefit(fields, kind.benefit);
}

void describe(Fields& fields, Upgrade& upgrade) {
    describe(fields, upgrade.kind);
    fields.whole("most", upgrade.most, 1, Upgrade().most);
}

void describe(Fields& fields, Rules& rules) {
    fields.time("grace", rules.grace_time, 0, 5);
    fields.time("safety_after_death", rules.safety_after_death, 0, 30);
    fields.time("safety_after_bomb", rules.safety_after_bomb, 0, 30);
    fields.time("safety_after_barrier", rules.safety_after_barrier, 0, 30);
    fields.time("between_bombs", rules.between_bombs, 0, 30);
    fields.whole("bombs_after_death", rules.bombs_after_death, 0, max_bombs);
    fields.number("graze_width", rules.graze_width, 0, 400);
    fields.whole("ram_damage", rules.ram_damage, 0, 100'000);

    fields.whole("large_health", rules.large_health, 1, 1'000'000);
    fields.time("large_freeze", rules.large_freeze, 0, 2);
    fields.time("boss_freeze", rules.boss_freeze, 0, 2);
    fields.time("death_freeze", rules.death_freeze, 0, 2);
    fields.time("wreck", rules.wreck_time, 0.01, 10);
    fields.time("wreck_shuffle", rules.wreck_shuffle, 0, 10);

    fields.whole("health_percent_for_two", rules.health_percent_for_two, 100, 1000);
    fields.number("rescue_range", rules.rescue_range, 1, 1000);
    fields.time("rescue", rules.rescue_time, 0.01, 60);

    fields.time("results", rules.results_time, 0, 60);
    fields.time("reading", rules.reading_time, 0, 60);
}

void describe(Fields& fields, Scoring& scoring) {
    fields.time("chain", scoring.chain_time, 0.01, 60);
    fields.whole("kills_per_multiplier", scoring.kills_per_multiplier, 1, 1000);
    fields.whole("max_multiplier", scoring.max_multiplier, 1, 100);
    fields.whole("graze", scoring.graze, 0, 10'000);
    fields.whole("phase", scoring.phase, 0, most_points);
    fields.whole("second_left", scoring.second_left, 0, most_points);
    fields.whole("clear_bonus", scoring.clear_bonus, 0, most_points);
    fields.whole("flawless_bonus", scoring.flawless_bonus, 0, most_points);
    fields.whole("bonus_per_bomb", scoring.bonus_per_bomb, 0, most_points);
    fields.whole("points_per_ship", scoring.points_per_ship, 1000, 100 * most_points);
    fields.table("marks", [&](Fields& inner) { describe_marks(inner, scoring.marks); });
}

void describe(Fields& fields, EndlessRecipe& recipe) {
    fields.time("sector", recipe.sector_length, 0, 600);
    fields.time("passage", recipe.passage_length, 2, 120);
    fields.time("opening_calm", recipe.opening_calm, 0, 60);
    fields.time("calm_before_boss", recipe.calm_before_boss, 0, 60);
    fields.time("choosing", recipe.choosing_time, 1, 600);

    fields.whole("tempo_percent", recipe.tempo_percent, 0, 100);
    fields.whole("health_percent", recipe.health_percent, 0, 100);
    fields.whole("fire_percent", recipe.fire_percent, 0, 100);
    fields.number("bullet_speed", recipe.bullet_speed, 0, 1);
    fields.whole("fastest_tempo_percent", recipe.fastest_tempo_percent, 100, 400);
    fields.number("fastest_bullets", recipe.fastest_bullets, 1, 4);

    fields.list("handouts", recipe.handed_out_at, 16, [](Fields& inner, int& sixteenths) {
        inner.whole("sixteenths", sixteenths, 0, 15);
    });
}

}  // namespace starsweep
