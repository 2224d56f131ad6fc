#include "starsweep/app/frame_pacer.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {
namespace {

constexpr Duration stall = std::chrono::milliseconds(1500);

}  // namespace

FramePacer::Lap FramePacer::begin_frame(const Clocks& now) {
    // A caller with a pace of its own may come early, and must not push later frames ever further.
    due_ = std::min(due_, now.steady);

    const Clocks before = std::exchange(last_, now);
    const Duration elapsed = now.steady - before.steady;
    const Duration by_wall = now.wall - before.wall;

    const bool stalled = std::max(elapsed, by_wall) > stall;
    return {stalled ? Duration::zero() : elapsed, stalled};
}

FramePacer::Time FramePacer::end_frame(Duration period, Time now) {
    // A late frame is not made up for by hurrying the next ones.
    due_ = std::max(due_ + period, now);
    return due_;
}

}  // namespace starsweep
