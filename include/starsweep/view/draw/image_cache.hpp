// Keeps each picture once it has been made, at the exact size and angle at which it is shown.
#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "starsweep/core/executor.hpp"
#include "starsweep/view/draw/image.hpp"
#include "starsweep/view/draw/picture.hpp"
#include "starsweep/view/draw/rasteriser.hpp"

namespace starsweep {

class ImageWorker;

/// With a worker, slow pictures are made in the background, and a frame does not wait long for
/// one. Without, each is made the moment it is wanted, and every frame is complete.
enum class Pace { patient, with_worker };

class ImageCache {
public:
    explicit ImageCache(Rasteriser& rasteriser, Pace pace = Pace::patient, Executor executor = {});
    ~ImageCache();

    /// The image stays where it is at least until the next `begin_frame`.
    const Image& get(const Picture& picture);

    /// The same, or null if it is still in the worker or its file has not arrived.
    const Image* find(const Picture& picture);

    /// Says that it will be wanted soon.
    void expect(const Picture& picture);

    /// Whether `find` has given null since the frame began: for the worker, or for a download.
    bool frame_incomplete() const { return incomplete_; }
    bool frame_awaits_files() const { return awaits_files_; }

    /// Waits for all that has been asked for, and helps to make it.
    void catch_up();

    /// Forgets the pictures longest unused if they outgrow a budget, which is set by the window's
    /// size. Those of the last frame are always kept.
    void begin_frame(int window_width, int window_height);

    Rasteriser& rasteriser() { return rasteriser_; }
    std::size_t bytes() const { return bytes_; }

private:
    using SharedImage = std::shared_ptr<const Image>;

    struct Hash {
        std::size_t operator()(const Picture& picture) const;
    };

    struct Exhibit {
        std::unique_ptr<const std::string> name;  // which its key borrows
        SharedImage image{};                      // none while it is in the worker
        std::future<SharedImage> order{};
        std::uint64_t last_shown = 0;
    };

    bool has_file(const Picture& picture);
    Exhibit& exhibit_for(Picture picture);
    Exhibit& order(const Picture& picture, bool urgent);
    const Image& hang(Exhibit& exhibit, SharedImage image);
    bool collect(Exhibit& exhibit, std::chrono::steady_clock::time_point deadline);
    void forget_oldest(std::size_t budget);

    Rasteriser& rasteriser_;
    std::unordered_map<Picture, Exhibit, Hash> exhibits_;
    std::vector<Exhibit*> ordered_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
    std::chrono::steady_clock::time_point frame_began_;
    bool incomplete_ = false;
    bool awaits_files_ = false;
    int streaks_made_ = 0;                 // in this frame
    std::unique_ptr<ImageWorker> worker_;  // last, so that it stops before what it uses is gone
};

}  // namespace starsweep
