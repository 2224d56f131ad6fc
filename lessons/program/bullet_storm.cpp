// The mode of the last lesson: ten thousand bullets among five hundred buoys.
#include <cmath>

#include "starsweep/core/cooldown.hpp"
#include "starsweep/core/direction.hpp"
#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/messages.hpp"

#include "scene.hpp"

namespace starsweep {
namespace {

constexpr int spark_count = 10'000;
constexpr int buoy_columns = 25;
constexpr int buoy_rows = 20;
constexpr Size storm_field{1024, 768};

// A box test is a plain function, so it has nowhere else to keep a count.
std::int64_t tests_so_far = 0;

bool counted_intersects(const Rect& a, const Rect& b) {
    ++tests_so_far;
    return intersects(a, b);
}

// It circles the middle of the field.
class Spark : public GameObject {
public:
    static constexpr TypeOf<Spark> type{"Spark"};

    explicit Spark(Vec2 offset)
        : GameObject(type, half(storm_field) + offset, {3, 3}), offset_(offset) {}

    void update(World& /*world*/) override {
        offset_ = turned_by(offset_, per_second(24));
        move_to(half(storm_field) + offset_);
    }

    void draw(Canvas& canvas) const override { canvas.glow(Layer::bullets, {0xff2fb4, {9, 9}}); }

private:
    Vec2 offset_;
};

class Buoy : public GameObject {
public:
    static constexpr TypeOf<Buoy> type{"Buoy"};

    explicit Buoy(Vec2 corner) : GameObject(type, corner, {8, 8}) {}

    void update(World& /*world*/) override { light_.tick(); }
    void light_up() { light_.start(milliseconds(200)); }

    void draw(Canvas& canvas) const override {
        canvas.fill(Layer::enemies,
                    {Rect::around({}, size()), light_.ready() ? 0x2c5280U : 0xffffffU});
        canvas.glow(Layer::enemies, {0x35e0ff, {34, 34}, {}, light_.ready() ? 0 : 0.8F});
    }

private:
    Cooldown light_;
};

class TestMeter : public GameObject {
public:
    static constexpr TypeOf<TestMeter> type{"TestMeter"};

    TestMeter() : GameObject(type, {}, {}) {}

    void update(World& /*world*/) override { tests_so_far = 0; }

    void draw(Canvas& canvas) const override {
        canvas.gauge(
            {"BOX TESTS", tests, "", fraction_of(tests, spark_count * buoy_columns * buoy_rows)});
    }

    std::int64_t tests = 0;
};

struct CollisionSparkBuoy {
    Spark& spark;
    Buoy& buoy;
};

void set_up_storm(World& world, const GameOptions& /*options*/) {
    world.spawn<TestMeter>();
    for (int index = 0; index < buoy_columns * buoy_rows; ++index) {
        world.spawn<Buoy>(
            Vec2{storm_field.width * fraction_of(index % buoy_columns * 2 + 1, 2 * buoy_columns),
                 storm_field.height * fraction_of(index / buoy_columns * 2 + 1, 2 * buoy_rows)});
    }

    // Five spiral arms.
    for (int index = 0; index < spark_count; ++index) {
        const float radius = 620 * std::sqrt(fraction_of(index, spark_count));
        const float degrees =
            static_cast<float>(index % 5) * 72 + radius / 3 + world.random().real(0, 30);
        world.spawn<Spark>(turned_by({radius, 0}, degrees));
    }
    world.begin_stage({.backdrop = "classic", .music = "boss"});

    world.watch<Spark, Buoy, CollisionSparkBuoy>(counted_intersects);
    world.events().on<CollisionSparkBuoy>(
        [](const CollisionSparkBuoy& hit) { hit.buoy.light_up(); });
    world.events().on<TickEnded>(
        [&world](const TickEnded&) { world.first<TestMeter>()->tests = tests_so_far; });
}

}  // namespace

const Mode bullet_storm{
    .name = "bullet_storm",
    .title = "Bullet storm",
    .summary = "Ten thousand bullets against five hundred buoys.",
    .steering = "",
    .firing = "",
    .field = storm_field,
    .set_up = set_up_storm,
};

std::int64_t box_tests_a_tick(const World& world) {
    return world.first<TestMeter>()->tests;
}

}  // namespace starsweep
