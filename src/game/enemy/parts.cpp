#include "starsweep/game/enemy/parts.hpp"

#include <algorithm>

#include "starsweep/game/enemy/aura.hpp"
#include "starsweep/game/enemy/tether.hpp"
#include "starsweep/game/explosion.hpp"

namespace starsweep {

void add_aura_and_parts(World& world, Enemy& enemy) {
    if (enemy.kind().influence.effect != Influence::Effect::none) {
        world.spawn<Aura>(enemy);
    }
    attach(world, enemy, enemy.kind().parts);
}

void attach(World& world, Enemy& owner, std::span<const Part> parts) {
    for (const Part& part : parts) {
        Mounted fixed{owner.id(), &part};
        fixed.position = fixed.place_on(owner.centre());
        const Flight flight =
            part.trail > 0 ? Flight(Trailing{owner.id(), &part, fixed.position}) : fixed;

        Enemy& made =
            world.spawn<Enemy>(*part.kind, flight, no_slot, nullptr, owner.origin().scaling);
        owner.origin().parts.push_back(made.id());
        // A plate that stopped bullets would stop its owner's own.
        if (part.kind->influence.effect != Influence::Effect::cover) {
            add_aura_and_parts(world, made);
        }
        if (part.tethered) {
            tether(world, owner, made);
        }
    }
}

bool is_armour(const Enemy& enemy) {
    return enemy.motion().owner() != 0 && enemy.kind().health == 0;
}

std::vector<Enemy*> parts_of(World& world, const Enemy& owner) {
    std::vector<Enemy*> parts;
    for (const ObjectId id : owner.origin().parts) {
        if (Enemy* part = world.find<Enemy>(id)) {
            parts.push_back(part);
        }
    }
    return parts;
}

// Sizes come in steps, so that there are few pictures to keep.
Blast blast_for(const EnemyKind& kind, std::int64_t points) {
    const float extent = std::max(kind.picture.width, kind.picture.height);
    const float diameter = extent < 64 ? 100 : extent < 100 ? 140 : 190;
    return {.diameter = diameter, .shard = kind.shard, .points = points};
}

void blow_off(World& world, Enemy& part) {
    part.kill();
    if (!part.kind().only_a_box) {
        explode(world, part, blast_for(part.kind(), 0));
    }
}

}  // namespace starsweep
