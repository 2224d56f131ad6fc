// A sine for the simulation. The C library's differs in its last bits from system to system.
#pragma once

namespace starsweep {

/// The sine of an angle given in whole turns (1 is 360 degrees), to within 0.00001.
float sine(float turns);

}  // namespace starsweep
