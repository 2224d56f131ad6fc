#include "starsweep/core/executor.hpp"

#include <atomic>
#include <latch>
#include <memory>
#include <semaphore>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "support/either_way.hpp"

namespace starsweep {
namespace {

using AnExecutor = EitherWay;
INSTANTIATE_TEST_SUITE_P(, AnExecutor, both_ways(), name_of_way);

TEST_P(AnExecutor, RunsAJobsSlicesUntilItHasNoMore) {
    int slices = 0;
    const Job job = executor.start([&] { return ++slices < 1000; });

    job.wait();

    EXPECT_TRUE(job.done());
    EXPECT_EQ(slices, 1000);
}

TEST_P(AnExecutor, FinishesMoreJobsThanItHasThreads) {
    std::vector<int> slices(40);
    std::vector<Job> jobs;
    jobs.reserve(slices.size());
    for (int& count : slices) {
        jobs.push_back(executor.start([&count] { return ++count < 50; }));
    }

    executor.finish_jobs();

    EXPECT_EQ(slices, std::vector<int>(40, 50));
}

TEST_P(AnExecutor, CancelsAJobWhenItsHandleEndsOrIsGivenAnother) {
    const auto held = std::make_shared<int>();
    {
        Job job = executor.start([held] { return true; });
        job = executor.start([held] { return true; });
        EXPECT_EQ(held.use_count(), 2);
    }
    EXPECT_EQ(held.use_count(), 1);
}

TEST_P(AnExecutor, ThrowsAJobsFailureAtWhoeverWaitsForIt) {
    const Job job = executor.start([]() -> bool { throw std::runtime_error("broken"); });

    executor.finish_jobs();

    EXPECT_THROW(job.wait(), std::runtime_error);
}

TEST_P(AnExecutor, MayEndBeforeItsJob) {
    int slices = 0;
    const Job job = Executor(GetParam()).start([&] { return ++slices < 10; });

    job.wait();

    EXPECT_EQ(slices, 10);
}

TEST_P(AnExecutor, DoesEachPartOnceAndPassesOnAFailure) {
    std::vector<int> times(9);
    for (int round = 0; round < 200; ++round) {
        executor.side_by_side(times.size(), [&](std::size_t part) { ++times[part]; });
    }
    EXPECT_EQ(times, std::vector<int>(9, 200));

    EXPECT_THROW(executor.side_by_side(10, [&](std::size_t part) { ++times.at(part); }),
                 std::out_of_range);
}

TEST(WithNoThreads, JobsMoveOnlyWhenGivenTimeAndTakeTurnsOnTheCallersThread) {
    const Executor executor(Threads::none);
    std::string turns;
    const auto twice = [&](char name) {
        return executor.start(
            [&turns, name, left = 2, caller = std::this_thread::get_id()]() mutable {
                turns += std::this_thread::get_id() == caller ? name : '?';
                return --left > 0;
            });
    };
    const Job first = twice('a');
    const Job second = twice('b');
    EXPECT_EQ(turns, "");

    EXPECT_TRUE(executor.work_for(Duration::zero()));
    EXPECT_EQ(turns, "a");

    EXPECT_FALSE(executor.work_for(std::chrono::hours(1)));
    EXPECT_EQ(turns, "abab");
}

TEST(WithThreads, StuckJobsHoldUpNeitherEachOtherNorThePartsOfAFrame) {
    const Executor executor;
    std::latch stuck(8);
    std::latch freed(1);
    std::vector<Job> jobs(8);
    for (Job& job : jobs) {
        job = executor.start([&] {
            stuck.count_down();
            freed.wait();
            return false;
        });
    }
    stuck.wait();

    // No part can end until all have begun.
    std::latch begun(static_cast<std::ptrdiff_t>(executor.cores()));
    executor.side_by_side(executor.cores(), [&](std::size_t) { begun.arrive_and_wait(); });

    EXPECT_FALSE(jobs.front().done());
    freed.count_down();
}

TEST(WithThreads, AnAbandonedJobIsNotWaitedForAndGoesNoFurther) {
    const Executor executor;
    std::binary_semaphore begun(0);
    std::binary_semaphore freed(0);
    std::atomic<int> slices = 0;
    Job job = executor.start([&] {
        begun.release();
        freed.acquire();
        return ++slices > 0;
    });
    begun.acquire();

    job.abandon();
    EXPECT_EQ(slices, 0);

    freed.release();
    executor.finish_jobs();
    EXPECT_EQ(slices, 1);
}

}  // namespace
}  // namespace starsweep
