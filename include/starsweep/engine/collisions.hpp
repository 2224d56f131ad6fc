// Finds which objects collide, among the pairs of types that a mode watches.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "starsweep/core/broad_phase.hpp"
#include "starsweep/engine/world_state.hpp"

namespace starsweep {

using ObjectList = std::span<GameObject* const>;

/// Takes the broad phase's place where a crowd has far more colliding pairs than its rules can use.
/// It gives only those that matter, in order, as places in the two lists.
using PairFinder = std::function<std::vector<Pair>(ObjectList firsts, ObjectList seconds)>;

/// A pair of types whose collisions matter, and what to publish about them.
struct Watch {
    const ObjectType* first;
    const ObjectType* second;
    BoxTest collide;
    std::function<void(GameObject&, GameObject&)> publish;
    PairFinder finder{};
};

struct Collision {
    const Watch* watch;
    GameObject* first;
    GameObject* second;
};

class Collisions {
public:
    /// Call this while setting a mode up, not during a tick.
    void watch(Watch watch);

    /// The collisions among living objects: in the order of the watches, then of the first objects'
    /// creation, then of the seconds'. The answer is valid until the next call.
    std::span<const Collision> find(const Objects& objects);

    std::span<const Watch> watches() const { return watches_; }

private:
    // The living objects of one watched type, with their boxes side by side for the broad phase.
    struct Group {
        const ObjectType* type = nullptr;
        std::vector<GameObject*> objects{};
        std::vector<Rect> boxes{};
    };

    Group* group_of(const ObjectType* type);
    void gather(const Objects& objects);

    std::vector<Watch> watches_;
    std::vector<Group> groups_;
    std::vector<Collision> found_;
    BroadPhase broad_phase_;
};

}  // namespace starsweep
