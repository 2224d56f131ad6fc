#include "starsweep/game/avatar.hpp"

namespace starsweep {
namespace {

// Calls `act(avatar, message)` for the avatar of the player who sent each such message.
template <class Message, class Act>
void tell_avatar(World& world, Act act) {
    world.events().on<Message>([&world, act](const Message& message) {
        if (Avatar* avatar = avatar_of(world, message.player)) {
            act(*avatar, message);
        }
    });
}

}  // namespace

Vec2 Avatar::travel(const Movement& movement, Size field) {
    const Vec2 step = movement.step(centre(), keys_, steering_);
    move_to(movement.kept_inside(field, position() + step, size()));
    return step;
}

Avatar* avatar_of(const World& world, std::size_t player) {
    for (const auto& object : world.objects()) {
        if (auto* avatar = dynamic_cast<Avatar*>(object.get());
            avatar != nullptr && avatar->player() == player) {
            return avatar;
        }
    }
    return nullptr;
}

void let_players_steer(World& world) {
    tell_avatar<KeyPressed>(world,
                            [](Avatar& avatar, auto& press) { avatar.set_key(press.key, true); });
    tell_avatar<KeyReleased>(world,
                             [](Avatar& avatar, auto& lift) { avatar.set_key(lift.key, false); });
    tell_avatar<Steered>(world, [](Avatar& avatar, auto& move) { avatar.steer(move.steering); });
    tell_avatar<Placed>(world, [](Avatar& avatar, auto& order) { avatar.place(order.position); });
}

}  // namespace starsweep
