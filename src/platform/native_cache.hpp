// A painter's own handle for each image, kept for as long as the image lives.
#pragma once

#include <memory>
#include <unordered_map>
#include <utility>

#include "starsweep/view/draw/image.hpp"

namespace starsweep {

template <class Native>
class NativeCache {
public:
    /// `make(image)` is called the first time that an image is seen.
    template <class Make>
    auto* get(const Image& image, Make make) {
        Entry& entry = entries_[&image];
        if (entry.image.expired()) {
            entry = {image.weak_from_this(), make(image)};
            grown_ = true;
        }
        return entry.native.get();
    }

    /// Lets go of the handles whose images are gone. Call it once a frame.
    void sweep() {
        if (std::exchange(grown_, false)) {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.image.expired(); });
        }
    }

    void clear() { entries_.clear(); }

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        Native native;
    };

    std::unordered_map<const Image*, Entry> entries_;
    bool grown_ = false;
};

}  // namespace starsweep
