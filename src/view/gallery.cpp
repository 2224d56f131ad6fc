#include "starsweep/view/gallery.hpp"

#include <algorithm>
#include <vector>

#include "starsweep/core/checksum.hpp"

namespace starsweep {
namespace {

// The budget is this many windowfuls of pixels.
constexpr std::size_t windows_kept = 10;

std::size_t bytes_of(const Image& image) {
    constexpr std::size_t bookkeeping = 512;
    return image.pixels.size() * sizeof(std::uint32_t) + bookkeeping;
}

}  // namespace

std::size_t Gallery::Hash::operator()(const Picture& picture) const {
    Checksum sum;
    sum.add(std::hash<std::string>{}(picture.name));
    sum.add(picture.width * 4099 + picture.height);
    sum.add(picture.degrees * 4099 + picture.variant);
    sum.add(picture.colour);
    return sum.value();
}

const Image& Gallery::get(const Picture& picture) {
    auto exhibit = exhibits_.find(picture);
    if (exhibit == exhibits_.end()) {
        auto image = std::make_shared<const Image>(picture.recipe(picture, *this));
        bytes_ += bytes_of(*image);
        exhibit = exhibits_.emplace(picture, Exhibit{std::move(image)}).first;
    }

    exhibit->second.last_shown = frame_;
    return *exhibit->second.image;
}

void Gallery::begin_frame(int window_width, int window_height) {
    const std::uint64_t last_frame = frame_++;
    const std::size_t budget = windows_kept * sizeof(std::uint32_t) *
                               static_cast<std::size_t>(window_width * window_height);
    if (bytes_ <= budget) {
        return;
    }

    std::vector<decltype(exhibits_)::iterator> idle;
    for (auto exhibit = exhibits_.begin(); exhibit != exhibits_.end(); ++exhibit) {
        if (exhibit->second.last_shown < last_frame) {
            idle.push_back(exhibit);
        }
    }
    std::ranges::sort(idle, {}, [](auto exhibit) { return exhibit->second.last_shown; });

    // Going well below the budget saves doing all this again on the next frame.
    for (auto exhibit = idle.begin(); exhibit != idle.end() && bytes_ > budget * 7 / 8; ++exhibit) {
        bytes_ -= bytes_of(*(*exhibit)->second.image);
        exhibits_.erase(*exhibit);
    }
}

}  // namespace starsweep
