// Jobs that take turns, a slice at a time, and the threads that serve them.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "starsweep/core/executor.hpp"

namespace starsweep {

struct QueuedJob {
    enum class State { waiting, running, ended };

    // These two belong to whichever thread is running it.
    Slice slice;
    std::exception_ptr failure{};

    // The queue's mutex guards these two.
    State state = State::waiting;
    bool cancelled = false;
};

class WorkQueue {
public:
    using SharedJob = std::shared_ptr<QueuedJob>;

    explicit WorkQueue(std::size_t most_threads) : most_threads_(most_threads) {}
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;
    ~WorkQueue();

    SharedJob add(Slice slice);
    void cancel(const SharedJob& job);
    bool has_ended(const QueuedJob& job);

    // These run slices on the caller's own thread.

    /// Runs one, if any is waiting. Returns whether any is waiting afterwards.
    bool run_next();
    void finish(const SharedJob& job);
    void finish_all();

private:
    using Lock = std::unique_lock<std::mutex>;

    void serve();
    void take_turn(Lock& lock, const SharedJob& job);
    void take_first_turn(Lock& lock);

    std::size_t most_threads_;

    std::mutex mutex_;  // guards all the rest
    std::condition_variable work_added_;
    std::condition_variable turn_ended_;
    std::deque<SharedJob> waiting_;
    std::size_t running_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace starsweep
