// How a replay carries a kind of enemy. The limits are wider than a stage file's, since a
// difficulty has been applied and a kind may have been written in C++.

#include <algorithm>

#include "starsweep/files/content/stage_images.hpp"

#include "cargo.hpp"

namespace starsweep {
namespace {

constexpr std::size_t most_in_a_list = 64;
constexpr float largest_size = 2048;
constexpr float most_degrees = 100'000;
constexpr double longest_wait = 86'400;
constexpr int most_hit_points = 1'000'000'000;

bool has_parts(const Part& part) {
    return !part.kind->parts.empty();
}

}  // namespace

void Cargo::carry(EnemyKind& kind) {
    fields_.text("a kind's name", kind.name);
    carry_look(kind);

    Size body = kind.body();
    fields_.size("size", body, 0, largest_size);
    kind.extent = body;

    fields_.size("hitbox", kind.hitbox, 0, largest_size);
    fields_.flag("box", kind.only_a_box);
    fields_.option("facing", kind.facing, Facing::outward);
    fields_.whole("health", kind.health, 0, most_hit_points);
    fields_.big("points", kind.points, 0, most_hit_points);
    fields_.rate("homing", kind.homing, -most_degrees, most_degrees);
    fields_.flag("solid", kind.solid);
    fields_.flag("grounded", kind.grounded);
    fields_.flag("ghost", kind.ghost);
    fields_.flag("tethered", kind.tethered);

    fields_.option("an aura", kind.influence.effect, Influence::Effect::gravity);
    fields_.number("radius", kind.influence.radius, 1, largest_size);
    fields_.number("strength", kind.influence.strength, -40, 40);

    carry_each("fire", kind.attacks, most_in_a_list);
    carry_each("parting fire", kind.parting_shots, most_in_a_list);
    carry_each("parts", kind.parts, most_in_a_list);
    carry(kind.phases);
}

void Cargo::carry_look(EnemyKind& kind) {
    share(kind.image, images_, [this](const std::string* original) {
        std::string bytes = original != nullptr ? *original : "";
        fields_.bytes("an image", bytes, image_size_limit);
        return bytes;
    });

    // The name of a stage's own picture is made from its bytes.
    if (!kind.image) {
        fields_.art("sprite", kind.sprite, Art::sprite);
    } else if (fields_.reading()) {
        kind.sprite = image_name(kind.image);
    }

    fields_.text("title", kind.title);
    fields_.text("advice", kind.advice);
    fields_.art("disguise", kind.disguise, Art::sprite);
    fields_.art("wreckage", kind.shard, Art::sprite);
    fields_.art("sound", kind.sound, Art::sound);
    fields_.size("picture", kind.picture, 0, largest_size);
    carry_each("engines", kind.engines, most_in_a_list);
    carry(kind.core);
    fields_.rate("spin", kind.spin, -most_degrees, most_degrees);
    fields_.flag("behind", kind.behind);
}

const std::string& Cargo::image_name(const std::shared_ptr<const std::string>& image) {
    std::string& name = image_names_[image.get()];
    return name.empty() ? name = name_for_image(*image) : name;
}

void Cargo::carry(Attack& attack) {
    fields_.option("pattern", attack.pattern, Pattern::beam);
    fields_.option("bullet", attack.bullet, BulletShape::shell);
    share(attack.launches, kinds_);
    fields_.require(!attack.launches || !attack.launches->is_boss(), "a boss is launched");

    fields_.whole("count", attack.count, 0, 1000);
    fields_.number("spread", attack.spread, -most_degrees, most_degrees);
    fields_.rate("speed", attack.speed, 0.1F, 1'000'000);

    Ballistics& way = attack.ballistics;
    fields_.rate("curve", way.curve, -most_degrees, most_degrees);
    fields_.number("weave", way.weave, -360, 360);
    fields_.number("gain", way.gain, -100, 100);
    fields_.whole("shrapnel", way.shrapnel, 0, 1000);
    fields_.time("fuse", way.fuse, 0, longest_wait);

    fields_.number("width", attack.width, 0, largest_size);
    for (Ticks* time :
         {&attack.lasts, &attack.delay, &attack.every, &attack.jitter, &attack.burst_gap}) {
        fields_.time("an attack's time", *time, 0, longest_wait);
    }
    fields_.flag("when_hit", attack.answers);
    fields_.whole("burst", attack.burst, 0, 1'000'000);
    fields_.number("turn", attack.turn, -360, 360);
    carry_each("muzzles", attack.muzzles, most_in_a_list);
    fields_.flag("heard", attack.heard_charging);
}

void Cargo::carry(Part& part) {
    share(part.kind, kinds_);
    fields_.require(
        part.kind && !part.kind->is_boss() && std::ranges::none_of(part.kind->parts, has_parts),
        "a part is missing, or has too much of its own");

    carry(part.offset);
    carry(part.swing);
    fields_.rate("orbit", part.orbit, -most_degrees, most_degrees);
    fields_.number("trail", part.trail, 0, largest_size);
    fields_.flag("mirror", part.mirrored);
    fields_.flag("tether", part.tethered);
}

void Cargo::carry(Phase& phase) {
    fields_.whole("a phase's health", phase.health, 1, most_hit_points);
    fields_.time("a phase's time", phase.time_limit, 0, longest_wait);
    carry(phase.loop);
    fields_.rate("a phase's speed", phase.speed, 0, 10'000);
    carry_each("fire", phase.attacks, most_in_a_list);
    carry_each("part fire", phase.part_attacks, most_in_a_list);
    carry_each("parts", phase.parts, most_in_a_list);

    using Orders = std::pair<std::string, std::vector<Attack>>;
    std::vector<Orders> orders(phase.attacks_of.begin(), phase.attacks_of.end());
    fields_.list("orders", orders, most_in_a_list, [this](Fields& fields, Orders& one) {
        fields.text("a kind's name", one.first);
        carry_each("fire", one.second, most_in_a_list);
    });
    phase.attacks_of = {orders.begin(), orders.end()};
}

// Every wave of one boss has the same list.
void Cargo::carry(SharedList<Phase>& phases) {
    std::shared_ptr<const SharedList<Phase>> shared;
    if (!phases.empty()) {
        shared = phase_lists_
                     .try_emplace(phases.begin(), std::make_shared<const SharedList<Phase>>(phases))
                     .first->second;
    }

    share(shared, phases_, [&](const SharedList<Phase>* /*original*/) {
        std::vector<Phase> all(phases.begin(), phases.end());
        carry_each("phases", all, most_in_a_list);
        return SharedList<Phase>(std::move(all));
    });
    phases = shared ? *shared : SharedList<Phase>();
}

}  // namespace starsweep
