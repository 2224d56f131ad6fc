// Makes pictures in the background, one at a time, while frames go on being drawn.
#pragma once

#include <chrono>
#include <deque>
#include <future>
#include <memory>
#include <mutex>

#include "starsweep/core/executor.hpp"
#include "starsweep/view/draw/image.hpp"

namespace starsweep {

class ImageWorker {
public:
    using Order = std::packaged_task<std::shared_ptr<const Image>()>;
    using Delivery = std::future<std::shared_ptr<const Image>>;

    explicit ImageWorker(Executor executor);

    /// An urgent order goes to the front of the queue.
    void add(Order order, bool urgent);

    /// Returns whether the picture is ready by the deadline. With no threads to wait for, it spends
    /// the time on orders itself.
    bool wait_until(const Delivery& delivery, std::chrono::steady_clock::time_point deadline);

    /// Fills orders on the caller's own thread, until none is left to begin.
    void lend_a_hand();

private:
    bool fill_next();
    bool stay_at_work();

    Executor executor_;

    std::mutex mutex_;  // guards the next two
    std::deque<Order> orders_;
    bool at_work_ = false;

    Job job_;  // last, so that it stops before what it uses is gone
};

}  // namespace starsweep
