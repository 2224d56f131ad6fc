#include "starsweep/core/executor.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>
#include <thread>
#include <utility>
#include <vector>

#include "work_queue.hpp"

namespace starsweep {
namespace {

// Not one for each core: a job may be waiting for the disk, and the others should go on meanwhile.
constexpr std::size_t most_job_threads = 8;

}  // namespace

Job::Job(std::shared_ptr<WorkQueue> queue, Slice slice)
    : queue_(std::move(queue)), job_(queue_->add(std::move(slice))) {}

Job& Job::operator=(Job&& other) noexcept {
    Job replaced(std::move(other));
    std::swap(queue_, replaced.queue_);
    std::swap(job_, replaced.job_);
    return *this;
}

Job::~Job() {
    if (job_) {
        queue_->cancel(job_);
        queue_->finish(job_);
    }
}

bool Job::done() const {
    return !job_ || queue_->has_ended(*job_);
}

void Job::wait() const {
    if (job_) {
        queue_->finish(job_);
        if (job_->failure) {
            std::rethrow_exception(job_->failure);
        }
    }
}

void Job::abandon() {
    if (job_) {
        queue_->cancel(std::exchange(job_, nullptr));
    }
}

Executor::Executor(Threads threads)
    : threads_(threads),
      cores_(has_threads() ? std::max(std::thread::hardware_concurrency(), 1U) : 1),
      jobs_(std::make_shared<WorkQueue>(has_threads() ? most_job_threads : 0)),
      parts_(std::make_shared<WorkQueue>(cores_ - 1)) {}

Job Executor::start(Slice slice) const {
    return {jobs_, std::move(slice)};
}

void Executor::side_by_side(std::size_t count, const std::function<void(std::size_t)>& part) const {
    std::vector<Job> others;
    for (std::size_t index = 1; index < count; ++index) {
        others.push_back({parts_, [&part, index] {
                              part(index);
                              return false;
                          }});
    }

    if (count > 0) {
        part(0);
    }

    // The threads take parts from the front, so any that are left for us are at the back.
    for (const Job& other : std::views::reverse(others)) {
        other.wait();
    }
}

bool Executor::work_for(Duration time) const {
    if (has_threads()) {
        return false;
    }

    const auto deadline = std::chrono::steady_clock::now() + time;
    bool more = jobs_->run_next();
    while (more && std::chrono::steady_clock::now() < deadline) {
        more = jobs_->run_next();
    }
    return more;
}

void Executor::finish_jobs() const {
    jobs_->finish_all();
}

}  // namespace starsweep
