#include "starsweep/game/modes/invaders/march.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace starsweep {
namespace {

constexpr float fastest = per_second(400);
constexpr float pace_length = 26;

AlienKind alien(const char* name, const char* other_pose, const char* shard, std::int64_t points) {
    return {{.name = name,
             .sprite = std::string("alien-") + name,
             .shard = shard,
             .sound = "alien-pop",
             .picture = alien_size,
             .hitbox = alien_size,
             .points = points},
            other_pose};
}

const AlienKind& kind_for_row(int row) {
    static const std::array kinds{
        alien("squid", "alien-squid-step", "shard-violet", 30),
        alien("crab", "alien-crab-step", "shard-crimson", 20),
        alien("brute", "alien-brute-step", "shard-brass", 10),
    };
    return kinds.at(static_cast<std::size_t>((row + 1) / 2));
}

Vec2 offset_of(Slot slot) {
    return {static_cast<float>(slot.column) * alien_pitch.width,
            static_cast<float>(slot.row) * alien_pitch.height};
}

}  // namespace

March::March(Vec2 corner, float slowest) : GameObject(type, corner, {}), slowest_(slowest) {}

void March::update(World& world) {
    const std::vector<Enemy*> aliens = aliens_in(world);
    if (aliens.empty()) {
        return;
    }

    // They are in the order of their columns.
    const float room = heading_ > 0 ? world.field().width - aliens.back()->bounds().right
                                    : aliens.front()->bounds().left;
    const float step = speed(static_cast<int>(aliens.size()));
    if (room > 0.01F) {
        move_by({heading_ * std::min(step, room), 0});
    } else {
        move_by({0, step_down});
        heading_ = -heading_;
    }

    stride_ += step;
    if (stride_ >= pace_length + 6 * step) {
        constexpr std::array beats{"march-0", "march-1", "march-2", "march-3"};
        stride_ = 0;
        world.events().emit(Noise{beats[paces_++ % beats.size()], *aliens[aliens.size() / 2]});
    }
}

// Gently at first, and in a rush for the last few.
float March::speed(int aliens_left) const {
    constexpr int whole = alien_columns * alien_rows;
    const float thinned = fraction_of(whole - aliens_left, whole - 1);
    const float square = thinned * thinned;
    return slowest_ + (fastest - slowest_) * (0.15F * thinned + 0.85F * square * square * square);
}

Alien::Alien(const AlienKind& kind, const March& march, Slot slot)
    : Enemy(kind.kind, Sinking{.home = march.position() + offset_of(slot) + half(alien_size)},
            slot),
      other_pose_(kind.other_pose) {}

void Alien::update(World& world) {
    const March& march = *world.first<March>();
    move_to(march.position() + offset_of(slot()));
    stepping_ = march.paces() % 2 == 1;
}

void Alien::draw(Canvas& canvas) const {
    canvas.glow(Layer::flames, {0x6a3cc0, {100, 84}, {}, 0.3F + 0.15F * canvas.pulse(0.7F)});
    canvas.sprite(Layer::enemies, {stepping_ ? other_pose_ : kind().sprite, alien_size});
}

void spawn_aliens(World& world, float top, float slowest) {
    const float width = (alien_columns - 1) * alien_pitch.width + alien_size.width;
    const March& march = world.spawn<March>(Vec2{(world.field().width - width) / 2, top}, slowest);

    for (int column = 0; column < alien_columns; ++column) {
        for (int row = 0; row < alien_rows; ++row) {
            world.spawn<Alien>(kind_for_row(row), march, Slot{column, row});
        }
    }
}

std::vector<Enemy*> aliens_in(World& world) {
    std::vector<Enemy*> aliens = world.all<Enemy>();
    std::erase_if(aliens, [](const Enemy* enemy) { return !enemy->motion().sinking(); });
    return aliens;
}

}  // namespace starsweep
