// The fields of a ship, its gun, its bomb and its drones.

#include <array>

#include "fields.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_barrels = 64;
constexpr float fastest_shot = 1500;

// In the order of their enums.
constexpr std::array<std::string_view, 3> when_names{"always", "spread", "focused"};
constexpr std::array<std::string_view, 3> bomb_names{"nova", "sunbeam", "swarm"};

void describe_sprites(Fields& fields, PerPlayer<std::string_view>& sprites) {
    fields.named_art("sprite", sprites[0], Art::sprite);
    fields.named_art("sprite_2", sprites[1], Art::sprite);
}

void describe_shot(Fields& fields, LaserKind& shot) {
    describe_sprites(fields, shot.sprites);
    fields.size("size", shot.size, 0, 300);
    fields.whole("damage", shot.damage, 0, 1000);
    fields.number("brightness", shot.brightness, 0, 1);
}

void describe_barrel(Fields& fields, Barrel& barrel) {
    describe_shot(fields, barrel.shot);
    fields.point("at", barrel.at);
    fields.rate("speed", barrel.speed, 20, fastest_shot);
    fields.number("angle", barrel.degrees, -180, 180);
    fields.number("angle_per_power", barrel.degrees_per_power, -36, 36);
    fields.whole("from_power", barrel.from_power, 1, max_power);
    fields.whole("to_power", barrel.to_power, 1, max_power);
    fields.choice("when", barrel.when, when_names);
    fields.flag("mirror", barrel.mirrored);
    fields.flag("pierces", barrel.pierces);
}

void describe_gun(Fields& fields, WeaponKind& weapon) {
    fields.time("reload", weapon.reload, 0, 10);
    fields.named_art("sound", weapon.sound, Art::sound);
    fields.flag("drones", weapon.has_drones);
    fields.flag("one_at_a_time", weapon.one_at_a_time);
    fields.number("focus_width", weapon.focus_width, 0, 4);
    fields.number("focus_angle", weapon.focus_angle, 0, 4);

    std::vector<Barrel> barrels(weapon.barrels.begin(), weapon.barrels.end());
    fields.list("barrel", barrels, most_barrels, describe_barrel);
    weapon.barrels = fields.content.keep(barrels);
}

void describe_bomb(Fields& fields, Ship& ship) {
    BombKind& bomb = ship.weapon.bomb;
    fields.words("name", ship.bomb);
    fields.named_art("sound", ship.weapon.bomb_sound, Art::sound);
    fields.choice("effect", bomb.effect, bomb_names);
    fields.time("lasts", bomb.lasts, 0.1, 10);
    fields.time("every", bomb.interval, 0.02, 10);
    fields.whole("damage", bomb.damage, 0, 100'000);
    fields.rate("speed", bomb.speed, 20, fastest_shot);
    fields.number("width", bomb.width, 1, 2000);
    fields.table("missile", [&](Fields& inner) { describe_shot(inner, bomb.missile); });
}

void describe_look(Fields& fields, ShipLook& look) {
    describe_sprites(fields, look.sprites);
    fields.size("size", look.size, 0, 400);
    fields.point("offset", look.offset);
    fields.point("core", look.core);
    fields.point("engine", look.engine);
    fields.point("nose", look.nose);
    fields.number("shield", look.shield, 0, 400);
}

}  // namespace

void describe(Fields& fields, Ship& ship) {
    fields.words("summary", ship.summary);
    fields.size("hitbox", ship.hitbox, 0, 200);
    fields.rate("speed", ship.movement.speed, 20, 2000);
    fields.rate("focus_speed", ship.movement.focus_speed, 0, 2000);
    fields.number("margin", ship.movement.margin, 0, 200);
    fields.flag("only_sideways", ship.movement.only_sideways);

    fields.table("look", [&](Fields& inner) { describe_look(inner, ship.look); });
    fields.table("gun", [&](Fields& inner) { describe_gun(inner, ship.weapon); });
    fields.table("bomb", [&](Fields& inner) { describe_bomb(inner, ship); });
}

void describe(Fields& fields, DroneKind& drones) {
    describe_sprites(fields, drones.sprites);
    fields.rate("speed", drones.speed, 20, fastest_shot);
    fields.number("straight_gain", drones.straight_gain, 0.25F, 4);
    fields.whole("volleys_between", drones.volleys_between, 1, 100);
    fields.table("homing", [&](Fields& inner) { describe_shot(inner, drones.homing); });
    fields.table("straight", [&](Fields& inner) { describe_shot(inner, drones.straight); });
}

}  // namespace starsweep
