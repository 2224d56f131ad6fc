#include "starsweep/app/frame_pacer.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace starsweep {
namespace {

constexpr Duration stall = std::chrono::milliseconds(1500);

}  // namespace

FramePacer::Lap FramePacer::wait(Duration period) {
    // A late frame is not made up for by hurrying the next ones.
    due_ = std::max(due_ + period, std::chrono::steady_clock::now());
    std::this_thread::sleep_until(due_);

    const auto now = std::chrono::steady_clock::now();
    const auto now_by_wall = std::chrono::system_clock::now();
    const Duration elapsed = now - std::exchange(last_, now);
    const Duration by_wall = now_by_wall - std::exchange(last_by_wall_, now_by_wall);

    const bool stalled = std::max(elapsed, by_wall) > stall;
    return {stalled ? Duration::zero() : elapsed, stalled};
}

}  // namespace starsweep
