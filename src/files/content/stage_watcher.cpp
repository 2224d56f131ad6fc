#include "starsweep/files/content/stage_watcher.hpp"

#include <utility>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/files/io/file_error.hpp"

namespace starsweep {

namespace fs = std::filesystem;

StageWatcher::StageWatcher(fs::path file, SharedStage loaded, Difficulty difficulty,
                           ImageCheck check)
    : file_(std::move(file)),
      last_good_(std::move(loaded)),
      difficulty_(difficulty),
      check_(std::move(check)) {}

SharedStage StageWatcher::poll() {
    // A broken stage may be waiting for a picture that we know nothing of, so it is always retried.
    const auto times = times_saved();
    if (std::exchange(seen_, times) == times && error_.empty()) {
        return nullptr;
    }

    try {
        const SharedStage stage = load_stage(
            file_, difficulty_, [this](std::string_view picture) { check_once(picture); });
        error_.clear();
        return std::exchange(last_good_, stage)->source == stage->source ? nullptr : stage;
    } catch (const FileError& error) {
        error_ = error.what();
        return nullptr;
    }
}

// Decoding is the slow part of loading, and a broken stage is loaded over and over.
void StageWatcher::check_once(std::string_view picture) {
    const auto [verdict, is_new] = verdicts_.try_emplace(std::hash<std::string_view>{}(picture));
    if (is_new && check_) {
        try {
            check_(picture);
        } catch (const std::runtime_error& error) {
            verdict->second = error.what();
        }
    }
    if (!verdict->second.empty()) {
        throw std::runtime_error(verdict->second);
    }
}

std::vector<fs::file_time_type> StageWatcher::times_saved() const {
    try {
        std::vector times{fs::last_write_time(file_)};
        for (const auto& [name, bytes] : last_good_->source.images) {
            times.push_back(
                fs::last_write_time(file_inside(fs::absolute(file_).parent_path(), name)));
        }
        return times;
    } catch (const std::runtime_error&) {
        return {};  // Something is missing, and loading will say what.
    }
}

}  // namespace starsweep
