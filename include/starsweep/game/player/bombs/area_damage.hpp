// What every bomb does to the things within its reach.
#pragma once

#include <functional>

namespace starsweep {

class GameObject;
class World;

/// Puts out the bullets for which `reached` is true, and damages such enemies.
void deal_area_damage(World& world, const std::function<bool(const GameObject&)>& reached,
                      int damage);

}  // namespace starsweep
