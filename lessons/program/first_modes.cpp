// The modes of the early lessons: Classic's ship and rules, among other company.
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/kinds.hpp"

#include "scene.hpp"

namespace starsweep {
namespace {

constexpr Size classic_field{1024, 768};

void set_up_classic(World& world, bool pure) {
    const Mode& classic = kind_named("classic", all_modes());
    classic.set_up(world, {.mode = &classic, .pure = pure});
}

// Taken out at once and not killed, since the student may not have written the sweep yet.
void replace_formation(World& world, std::initializer_list<std::string_view> kinds, float descent) {
    WorldState hero_alone = world.state();
    hero_alone.objects.resize(1);
    hero_alone.stage.enemies = static_cast<int>(kinds.size());
    hero_alone.stage.name = "";
    world.restore(std::move(hero_alone));

    const float pitch = classic_field.width / static_cast<float>(kinds.size() + 1);
    Vec2 home{0, 140};
    for (const std::string_view kind : kinds) {
        home.x += pitch;
        world.spawn<Enemy>(kind_named(kind, enemy_kinds()),
                           Sinking{.descent = descent, .sway = 90, .home = home});
    }
}

void drop(World& world, std::string_view kind, Vec2 centre) {
    world.spawn<PowerUp>(kind_named(kind, power_up_kinds()), centre);
}

void set_up_parade(World& world, const GameOptions& /*options*/) {
    set_up_classic(world, true);
    replace_formation(world, {"raider", "manta", "bulwark"}, per_second(12));
    drop(world, "shield", {820, 300});
}

void set_up_supply_drop(World& world, const GameOptions& /*options*/) {
    set_up_classic(world, false);
    drop(world, "rapid_fire", {480, 440});
    drop(world, "shield", {550, 380});
}

// A box that lights up while one of the two tests says that the hero is in it.
class Sensor : public GameObject {
public:
    static constexpr TypeOf<Sensor> type{"Sensor"};

    Sensor(const Rect& box, BoxTest test)
        : GameObject(type, box.top_left(), box.size()), test_(test) {}

    void update(World& world) override {
        const Hero* hero = world.first<Hero>();
        lit_ = hero != nullptr && test_(hero->bounds(), bounds());
    }

    void draw(Canvas& canvas) const override {
        const Colour colour = lit_ ? 0x20d070 : 0x3f74a8;
        canvas.fill(Layer::ground, {Rect::around({}, size()), colour, lit_ ? 0.6F : 0.3F});
        canvas.label(Layer::ground, {test_ == overlaps ? "overlaps" : "intersects", {0, -12}, 24});
        canvas.label(Layer::ground,
                     {lit_ ? "true" : "false", {0, 16}, 24, lit_ ? 0xd6ffdcU : 0x9fb8d8U});
    }

    bool lit() const { return lit_; }

private:
    BoxTest test_;
    bool lit_ = false;
};

struct CollisionHeroSensor {
    Hero& hero;
    Sensor& sensor;
};

// Against either wall, the hero's box exactly touches the two sensors on that side.
void set_up_sensors(World& world, const GameOptions& /*options*/) {
    set_up_classic(world, true);
    replace_formation(world, {"raider"}, 0);

    for (const float left : {99.0F, 725.0F}) {
        world.spawn<Sensor>(Rect{left, 490, left + 200, 610}, intersects);
        world.spawn<Sensor>(Rect{left, 616, left + 200, 736}, overlaps);
    }
    world.watch<Hero, Sensor, CollisionHeroSensor>(intersects);  // for the inspector
}

constexpr Mode like_classic(std::string_view name, std::string_view title,
                            void (*set_up)(World&, const GameOptions&)) {
    return {.name = name,
            .title = title,
            .summary = "A scene of the course.",
            .field = classic_field,
            .set_up = set_up};
}

}  // namespace

const Mode parade = like_classic("parade", "Parade", set_up_parade);
const Mode sensors = like_classic("sensors", "Sensors", set_up_sensors);
const Mode supply_drop = like_classic("supply_drop", "Supply drop", set_up_supply_drop);

int lit_sensors(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.all<Sensor>(), &Sensor::lit));
}

}  // namespace starsweep
