// Something that falls, in Catch.
#pragma once

#include <string_view>
#include <utility>

#include "starsweep/engine/canvas.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

class Catcher;

struct ItemKind {
    std::string_view sprite;
    int points = 1;        ///< with none, it is a mine
    bool precious = true;  ///< letting it fall is a miss
    Size size{32, 32};
};

inline constexpr ItemKind crate{"catch-crate"};

class Item : public GameObject {
public:
    static constexpr TypeOf<Item> type{"Item", 48};

    /// One that recurs starts again at the top once it is below the field; any other is then gone.
    Item(const ItemKind& kind, Vec2 position, float speed, bool recurs);

    void update(World& world) override;
    void draw(Canvas& canvas) const override;
    void add_to(Checksum& sum) const override {
        sum.add(kind_->points, kind_->precious, speed_, recurs_, caught_);
    }
    Role role() const override;

    /// Hides it for the rest of its fall. Returns false if it had been caught already.
    bool take();
    bool caught() const { return caught_; }
    const ItemKind& kind() const { return *kind_; }

private:
    void start_again(World& world);

    const ItemKind* kind_;
    float speed_;
    bool recurs_;
    bool caught_ = false;
};

struct CollisionCatcherItem {
    Catcher& catcher;
    Item& item;
};

/// It is below the field, and was not caught.
struct ItemFell {
    const Item& item;
};

}  // namespace starsweep
