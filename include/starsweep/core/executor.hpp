// Does work in the background: on threads where there are any, and otherwise between frames.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "starsweep/core/step_clock.hpp"

namespace starsweep {

class WorkQueue;
struct QueuedJob;

/// Does a short piece of a job, and returns whether there is more to do. One job's slices run one
/// after another, but not always on the same thread.
using Slice = std::function<bool()>;

/// A job that has been started. When its handle ends, the job is cancelled: a slice that is running
/// is waited for, and no other begins. So declare it after all that its slices use.
class Job {
public:
    /// One that is already done.
    Job() = default;
    Job(Job&& other) noexcept = default;
    Job& operator=(Job&& other) noexcept;
    ~Job();

    bool done() const;

    /// Returns when it is done, and meanwhile does any slice that no thread has begun. If a slice
    /// threw, which ends a job, that is thrown here.
    void wait() const;

    /// Cancels it without waiting. Its slices must own all that they use, and no `Executor`.
    void abandon();

private:
    friend class Executor;
    Job(std::shared_ptr<WorkQueue> queue, Slice slice);

    std::shared_ptr<WorkQueue> queue_;
    std::shared_ptr<QueuedJob> job_;
};

enum class Threads {
    as_needed,  ///< each is started when there is first work for it
    none,       ///< jobs move only in `work_for`, and while they are waited for
};

/// Copies share their threads and their jobs, so pass it by value to whatever has work to do.
class Executor {
public:
    Executor() : Executor(Threads::as_needed) {}
    explicit Executor(Threads threads);

    Job start(Slice slice) const;

    /// Calls `part` with each number below `count`, and returns when all have returned. Parts have
    /// threads of their own, so no job can hold them up.
    void side_by_side(std::size_t count, const std::function<void(std::size_t)>& part) const;

    /// How many parts can really run at once.
    std::size_t cores() const { return cores_; }

    bool has_threads() const { return threads_ != Threads::none; }

    /// Call it each frame. With no threads, the jobs take turns at a slice until the time is spent,
    /// and it returns whether any is unfinished. With threads it does nothing, and returns false.
    bool work_for(Duration time) const;

    /// Waits for every job, and helps. What one throws is kept for its own `wait`.
    void finish_jobs() const;

private:
    Threads threads_;
    std::size_t cores_;
    std::shared_ptr<WorkQueue> jobs_;
    std::shared_ptr<WorkQueue> parts_;
};

}  // namespace starsweep
