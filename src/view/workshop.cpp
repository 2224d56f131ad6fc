#include "starsweep/view/workshop.hpp"

namespace starsweep {

Workshop::Workshop() : worker_([this](const std::stop_token& stop) { work(stop); }) {}

void Workshop::order(Job job, bool urgent) {
    {
        const std::scoped_lock lock(mutex_);
        jobs_.insert(urgent ? jobs_.begin() : jobs_.end(), std::move(job));
    }
    ordered_.notify_one();
}

void Workshop::lend_a_hand() {
    while (auto job = take_next()) {
        (*job)();
    }
}

std::optional<Workshop::Job> Workshop::take_next() {
    const std::scoped_lock lock(mutex_);
    if (jobs_.empty()) {
        return std::nullopt;
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

void Workshop::work(const std::stop_token& stop) {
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
