#include "work_queue.hpp"

#include <utility>

namespace starsweep {
namespace {

// Returns whether there is more to do.
bool run_slice(QueuedJob& job) {
    try {
        return job.slice();
    } catch (...) {
        job.failure = std::current_exception();
        return false;
    }
}

}  // namespace

WorkQueue::~WorkQueue() {
    {
        const Lock lock(mutex_);
        closing_ = true;
    }
    work_added_.notify_all();

    for (std::thread& thread : threads_) {
        thread.join();
    }
}

WorkQueue::SharedJob WorkQueue::add(Slice slice) {
    auto job = std::make_shared<QueuedJob>(QueuedJob{std::move(slice)});
    {
        const Lock lock(mutex_);
        if (threads_.size() <= waiting_.size() + running_ && threads_.size() < most_threads_) {
            threads_.emplace_back([this] { serve(); });
        }
        waiting_.push_back(job);
    }
    work_added_.notify_one();
    return job;
}

void WorkQueue::cancel(const SharedJob& job) {
    Lock lock(mutex_);
    job->cancelled = true;
    if (job->state == QueuedJob::State::waiting) {
        take_turn(lock, job);
    }
}

bool WorkQueue::has_ended(const QueuedJob& job) {
    const Lock lock(mutex_);
    return job.state == QueuedJob::State::ended;
}

bool WorkQueue::run_next() {
    Lock lock(mutex_);
    if (!waiting_.empty()) {
        take_first_turn(lock);
    }
    return !waiting_.empty();
}

void WorkQueue::finish(const SharedJob& job) {
    Lock lock(mutex_);
    while (job->state != QueuedJob::State::ended) {
        if (job->state == QueuedJob::State::waiting) {
            take_turn(lock, job);
        } else {
            turn_ended_.wait(lock);
        }
    }
}

void WorkQueue::finish_all() {
    Lock lock(mutex_);
    while (!waiting_.empty() || running_ > 0) {
        if (waiting_.empty()) {
            turn_ended_.wait(lock);
        } else {
            take_first_turn(lock);
        }
    }
}

void WorkQueue::serve() {
    Lock lock(mutex_);
    while (!closing_) {
        if (waiting_.empty()) {
            work_added_.wait(lock);
        } else {
            take_first_turn(lock);
        }
    }
}

// The mutex is let go for the slice, and again for its destructor, since either may use the queue.
void WorkQueue::take_turn(Lock& lock, const SharedJob& job) {
    std::erase(waiting_, job);
    job->state = QueuedJob::State::running;
    ++running_;

    bool more = false;
    if (!job->cancelled) {
        lock.unlock();
        more = run_slice(*job);
        lock.lock();
    }

    if (more && !job->cancelled) {
        job->state = QueuedJob::State::waiting;
        waiting_.push_back(job);
    } else {
        lock.unlock();
        job->slice = nullptr;
        lock.lock();
        job->state = QueuedJob::State::ended;
    }

    --running_;
    turn_ended_.notify_all();
}

void WorkQueue::take_first_turn(Lock& lock) {
    const SharedJob first = waiting_.front();  // a copy, since it leaves the queue
    take_turn(lock, first);
}

}  // namespace starsweep
