#include "crash_trace.hpp"

#include <array>
#include <csignal>
#include <cstdio>

#include <execinfo.h>

namespace starsweep {
namespace {

void print_trace(int signal) {
    std::array<void*, 64> calls{};
    std::fputs("\n[ TRACE ]\n", stderr);
    backtrace_symbols_fd(calls.data(), backtrace(calls.data(), calls.size()), fileno(stderr));
    std::raise(signal);
}

}  // namespace

void trace_crashes() {
    // The usual stack may be what has run out.
    static std::array<char, 1 << 17> spare_stack;
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);

    // The first call loads a library, which is not safe in a handler.
    std::array<void*, 1> unused{};
    backtrace(unused.data(), unused.size());

    struct sigaction action{};
    action.sa_handler = print_trace;
    action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGXCPU}) {
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace starsweep
