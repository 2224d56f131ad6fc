// A second thread that makes pictures while the first goes on drawing.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "starsweep/view/draw/image.hpp"

namespace starsweep {

class ImageWorker {
public:
    using Job = std::packaged_task<std::shared_ptr<const Image>()>;

    ImageWorker();

    /// An urgent job goes to the front of the queue.
    void order(Job job, bool urgent);

    /// Does waiting jobs on the caller's own thread, until none is left to begin.
    void lend_a_hand();

private:
    std::optional<Job> take_next();
    void work(const std::stop_token& stop);

    std::mutex mutex_;  // guards the next
    std::deque<Job> jobs_;
    std::condition_variable_any ordered_;
    std::jthread worker_;  // last, so that it stops before what it uses is gone
};

}  // namespace starsweep
