// Mesa, Xlib and D-Bus keep memory until the process ends, and are unloaded before the leak check
// can tell that it is theirs. So the tests that use them run without it; the others keep it.
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): AddressSanitizer calls it by this name
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0";
}

namespace {

// The same for the games that these tests start.
[[maybe_unused]] const int inherited = setenv("ASAN_OPTIONS", "detect_leaks=0", 1);

}  // namespace
