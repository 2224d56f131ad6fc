// A list that never changes, so that all its copies can share one set of items.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace starsweep {

template <class Item>
class SharedList {
public:
    SharedList() = default;
    explicit SharedList(std::vector<Item> items)
        : items_(std::make_shared<const std::vector<Item>>(std::move(items))) {}

    std::size_t size() const { return items_ ? items_->size() : 0; }
    bool empty() const { return size() == 0; }

    const Item* begin() const { return items_ ? items_->data() : nullptr; }
    const Item* end() const { return begin() + size(); }

    const Item& operator[](std::size_t index) const { return (*items_)[index]; }
    const Item& at(std::size_t index) const { return items().at(index); }
    const Item& front() const { return at(0); }
    const Item& back() const { return at(size() - 1); }

private:
    const std::vector<Item>& items() const {
        static const std::vector<Item> none;
        return items_ ? *items_ : none;
    }

    std::shared_ptr<const std::vector<Item>> items_;
};

}  // namespace starsweep
