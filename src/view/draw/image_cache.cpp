#include "starsweep/view/draw/image_cache.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "starsweep/core/checksum.hpp"
#include "starsweep/view/draw/asset_recipes.hpp"
#include "starsweep/view/draw/image_worker.hpp"
#include "starsweep/view/draw/light_recipes.hpp"

namespace starsweep {
namespace {

using Clock = std::chrono::steady_clock;

// The budget is this many windowfuls of pixels.
constexpr std::size_t windows_kept = 7;

// A frame waits for the worker until this long after it began.
constexpr auto patience = std::chrono::milliseconds(4);

// From this many pixels, a picture takes long enough to be felt. SVG is far the slowest.
constexpr int slow_drawing = 80 * 80;
constexpr int slow_picture = 260 * 260;

constexpr int streaks_a_frame = 16;

std::size_t bytes_of(const Image& image) {
    constexpr std::size_t bookkeeping = 512;
    return image.pixels.size() * sizeof(std::uint32_t) + bookkeeping;
}

bool is_slow(const Picture& picture) {
    // However small it is shown, a stage's own picture may be a large or an intricate one.
    if (!picture.source.empty()) {
        return true;
    }
    return picture.recipe != recipes::text &&
           picture.width * picture.height >=
               (picture.recipe == recipes::sprite ? slow_drawing : slow_picture);
}

}  // namespace

std::size_t ImageCache::Hash::operator()(const Picture& picture) const {
    Checksum sum;
    sum.add(std::hash<std::string_view>{}(picture.name) + picture.colour);
    sum.add(((std::int64_t{picture.width} * 4099 + picture.height) * 4099 + picture.degrees) *
                4099 +
            picture.variant);
    return static_cast<std::size_t>(sum.value());
}

ImageCache::ImageCache(Rasteriser& rasteriser, Pace pace, Executor executor)
    : rasteriser_(rasteriser),
      worker_(pace == Pace::with_worker ? std::make_unique<ImageWorker>(std::move(executor))
                                        : nullptr) {}

ImageCache::~ImageCache() = default;

const Image& ImageCache::get(const Picture& picture) {
    Exhibit& exhibit = exhibit_for(picture);
    if (exhibit.image || (exhibit.order.valid() && collect(exhibit, {}))) {
        return *exhibit.image;
    }

    // It is not worth waiting for behind others in the worker.
    exhibit.order = {};
    return hang(exhibit, std::make_shared<const Image>(picture.recipe(picture, *this)));
}

const Image* ImageCache::find(const Picture& picture) {
    if (const Exhibit& exhibit = exhibit_for(picture); exhibit.image) {
        return exhibit.image.get();
    }

    if (!has_file(picture)) {
        awaits_files_ = true;
        return nullptr;
    }

    const Picture original = recipes::original_of(picture);
    // One streak is quick to make, but a bomb brings them at every angle at once.
    const bool one_too_many =
        picture.recipe == recipes::streak && ++streaks_made_ > streaks_a_frame;
    const Clock::time_point deadline = one_too_many ? frame_began_ : frame_began_ + patience;

    if (worker_ && (is_slow(original) || one_too_many) &&
        !collect(order(original, true), deadline)) {
        incomplete_ = true;
        return nullptr;
    }

    return &get(picture);
}

void ImageCache::expect(const Picture& picture) {
    if (worker_ && has_file(picture)) {
        order(recipes::original_of(picture), false);
    }
}

void ImageCache::catch_up() {
    if (worker_) {
        worker_->lend_a_hand();
    }
    for (Exhibit* exhibit : std::exchange(ordered_, {})) {
        if (exhibit->order.valid()) {
            hang(*exhibit, exhibit->order.get());
        }
    }
}

void ImageCache::begin_frame(int window_width, int window_height) {
    std::erase_if(ordered_, [this](Exhibit* exhibit) {
        return !exhibit->order.valid() || collect(*exhibit, {});
    });

    const std::size_t budget = windows_kept * sizeof(std::uint32_t) *
                               static_cast<std::size_t>(window_width * window_height);
    if (bytes_ > budget) {
        // Going well below the budget saves doing all this again on the next frame.
        forget_oldest(budget * 15 / 16);
    }

    ++frame_;
    frame_began_ = Clock::now();
    incomplete_ = false;
    awaits_files_ = false;
    streaks_made_ = 0;
}

bool ImageCache::has_file(const Picture& picture) {
    return (picture.recipe != recipes::file && picture.recipe != recipes::backdrop) ||
           rasteriser_.has_arrived(picture.name);
}

ImageCache::Exhibit& ImageCache::exhibit_for(Picture picture) {
    auto found = exhibits_.find(picture);
    if (found == exhibits_.end()) {
        auto name = std::make_unique<const std::string>(picture.name);
        picture.name = *name;
        picture.source = {};
        found = exhibits_.emplace(picture, Exhibit{std::move(name)}).first;
    }
    found->second.last_shown = frame_;
    return found->second;
}

ImageCache::Exhibit& ImageCache::order(const Picture& picture, bool urgent) {
    Exhibit& exhibit = exhibit_for(picture);
    if (exhibit.image || exhibit.order.valid()) {
        return exhibit;
    }

    // The task has its own copy of all that the picture borrows. An original's recipe uses only the
    // image cache's rasteriser.
    ImageWorker::Order task([this, copy = picture, name = std::string(picture.name),
                             source = std::string(picture.source)]() mutable {
        copy.name = name;
        copy.source = source;
        return std::make_shared<const Image>(copy.recipe(copy, *this));
    });
    exhibit.order = task.get_future();
    ordered_.push_back(&exhibit);
    worker_->add(std::move(task), urgent);
    return exhibit;
}

const Image& ImageCache::hang(Exhibit& exhibit, SharedImage image) {
    bytes_ += bytes_of(*image);
    exhibit.image = std::move(image);
    return *exhibit.image;
}

bool ImageCache::collect(Exhibit& exhibit, Clock::time_point deadline) {
    if (!exhibit.image && worker_->wait_until(exhibit.order, deadline)) {
        hang(exhibit, exhibit.order.get());
    }
    return exhibit.image != nullptr;
}

void ImageCache::forget_oldest(std::size_t budget) {
    std::vector<decltype(exhibits_)::iterator> idle;
    for (auto exhibit = exhibits_.begin(); exhibit != exhibits_.end(); ++exhibit) {
        if (exhibit->second.last_shown < frame_ && !exhibit->second.order.valid()) {
            idle.push_back(exhibit);
        }
    }
    std::ranges::sort(idle, {}, [](auto exhibit) { return exhibit->second.last_shown; });

    for (auto exhibit = idle.begin(); exhibit != idle.end() && bytes_ > budget; ++exhibit) {
        bytes_ -= (*exhibit)->second.image ? bytes_of(*(*exhibit)->second.image) : 0;
        exhibits_.erase(*exhibit);
    }
}

}  // namespace starsweep
