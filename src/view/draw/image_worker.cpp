#include "starsweep/view/draw/image_worker.hpp"

#include <utility>

namespace starsweep {

ImageWorker::ImageWorker(Executor executor) : executor_(std::move(executor)) {}

void ImageWorker::add(Order order, bool urgent) {
    std::unique_lock lock(mutex_);
    orders_.insert(urgent ? orders_.begin() : orders_.end(), std::move(order));
    const bool was_at_work = std::exchange(at_work_, true);
    lock.unlock();

    if (!was_at_work) {
        job_ = executor_.start([this] {
            fill_next();
            return stay_at_work();
        });
    }
}

bool ImageWorker::wait_until(const Delivery& delivery,
                             std::chrono::steady_clock::time_point deadline) {
    if (executor_.has_threads()) {
        return delivery.wait_until(deadline) == std::future_status::ready;
    }

    while (delivery.wait_for(Duration::zero()) != std::future_status::ready) {
        if (std::chrono::steady_clock::now() >= deadline || !fill_next()) {
            return false;
        }
    }
    return true;
}

void ImageWorker::lend_a_hand() {
    while (fill_next()) {
    }
}

// Returns false if there was no order.
bool ImageWorker::fill_next() {
    std::unique_lock lock(mutex_);
    if (orders_.empty()) {
        return false;
    }
    Order order = std::move(orders_.front());
    orders_.pop_front();
    lock.unlock();

    order();
    return true;
}

// Decided under the mutex, so that a new order finds either a job that will go on, or none.
bool ImageWorker::stay_at_work() {
    const std::scoped_lock lock(mutex_);
    at_work_ = !orders_.empty();
    return at_work_;
}

}  // namespace starsweep
