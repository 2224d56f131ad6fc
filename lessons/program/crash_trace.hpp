// Tells where the program was when it crashed, so that a student can be given their own line.
#pragma once

namespace starsweep {

/// From now on a crash, or running out of time, first prints "[ TRACE ]" and the calls under way.
void trace_crashes();

}  // namespace starsweep
