#include "starsweep/files/stage_watcher.hpp"

#include <utility>

#include "starsweep/files/file_error.hpp"
#include "starsweep/files/stage_images.hpp"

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
        const SharedStage stage = load_stage(file_, difficulty_, check_);
        error_.clear();
        return std::exchange(last_good_, stage)->source == stage->source ? nullptr : stage;
    } catch (const FileError& error) {
        error_ = error.what();
        return nullptr;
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
