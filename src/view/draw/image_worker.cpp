#include "starsweep/view/draw/image_worker.hpp"

namespace starsweep {

ImageWorker::ImageWorker() : worker_([this](const std::stop_token& stop) { work(stop); }) {}

void ImageWorker::order(Job job, bool urgent) {
    {
        const std::scoped_lock lock(mutex_);
        jobs_.insert(urgent ? jobs_.begin() : jobs_.end(), std::move(job));
    }
    ordered_.notify_one();
}

void ImageWorker::lend_a_hand() {
    while (auto job = take_next()) {
        (*job)();
    }
}

std::optional<ImageWorker::Job> ImageWorker::take_next() {
    const std::scoped_lock lock(mutex_);
    if (jobs_.empty()) {
        return std::nullopt;
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

void ImageWorker::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (auto job = take_next()) {
            (*job)();
        } else {
            std::unique_lock lock(mutex_);
            ordered_.wait(lock, stop, [this] { return !jobs_.empty(); });
        }
    }
}

}  // namespace starsweep
