#include "starsweep/engine/collisions.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {

void Collisions::watch(Watch watch) {
    for (const ObjectType* type : {watch.first, watch.second}) {
        if (group_of(type) == nullptr) {
            groups_.push_back({type});
        }
    }
    watches_.push_back(std::move(watch));
}

std::span<const Collision> Collisions::find(const Objects& objects) {
    gather(objects);

    found_.clear();
    for (const Watch& watch : watches_) {
        const Group& firsts = *group_of(watch.first);
        const Group& seconds = *group_of(watch.second);

        std::vector<Pair> chosen;
        std::span<const Pair> pairs;
        if (!watch.finder) {
            pairs = broad_phase_.find_pairs(firsts.boxes, seconds.boxes, watch.collide);
        } else if (!firsts.objects.empty() && !seconds.objects.empty()) {
            chosen = watch.finder(firsts.objects, seconds.objects);
            pairs = chosen;
        }

        for (const Pair pair : pairs) {
            // A type watched against itself finds each box on itself, and each pair both ways.
            if (watch.first != watch.second || pair.first < pair.second) {
                found_.push_back(
                    {&watch, firsts.objects[pair.first], seconds.objects[pair.second]});
            }
        }
    }
    return found_;
}

Collisions::Group* Collisions::group_of(const ObjectType* type) {
    const auto group = std::ranges::find(groups_, type, &Group::type);
    return group == groups_.end() ? nullptr : &*group;
}

void Collisions::gather(const Objects& objects) {
    for (Group& group : groups_) {
        group.objects.clear();
        group.boxes.clear();
    }

    for (const auto& object : objects) {
        Group* group = group_of(&object->object_type());
        if (group != nullptr && !object->dead()) {
            group->objects.push_back(object.get());
            group->boxes.push_back(object->bounds());
        }
    }
}

}  // namespace starsweep
