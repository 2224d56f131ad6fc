#include "starsweep/engine/game_object.hpp"

namespace starsweep {

Rect GameObject::bounds() const {
    return Rect::at(position_, size_);
}

Vec2 GameObject::centre() const {
    return position_ + half(size_);
}

void GameObject::move_by(Vec2 step) {
    position_ = position_ + step;
}

}  // namespace starsweep
