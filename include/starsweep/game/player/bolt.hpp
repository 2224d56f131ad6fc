// A shot that goes through every enemy in its way, and hurts each once.
#pragma once

#include <set>

#include "starsweep/game/laser.hpp"

namespace starsweep {

class Bolt : public Laser {
public:
    using Laser::Laser;

    bool strike(ObjectId target) override { return pierced_.insert(target).second; }

    void add_to(Checksum& sum) const override {
        Laser::add_to(sum);
        sum.add(pierced_);
    }

private:
    std::set<ObjectId> pierced_;
};

}  // namespace starsweep
