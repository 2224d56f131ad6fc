#include "stop_signals.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace starsweep {
namespace {

constexpr std::chrono::milliseconds watch_period(250);
constexpr std::chrono::seconds time_to_close(5);

constexpr int stop_signal_numbers[]{
    SIGTERM,
    SIGINT,
#ifdef SIGHUP
    SIGHUP,
#endif
};

// A signal handler can reach nothing but a global.
std::atomic<bool> stop_signalled = false;

void note_stop_signal(int /*number*/) {
    stop_signalled = true;
}

}  // namespace

StopSignals::StopSignals(const std::string& program) {
    stop_signalled = false;
    for (const int number : stop_signal_numbers) {
        const auto earlier = std::signal(number, note_stop_signal);
        earlier_handlers_.emplace_back(number, earlier);

        // Whoever started us wants this one ignored, as nohup does.
        if (earlier == SIG_IGN && number != SIGTERM) {
            std::signal(number, SIG_IGN);
        }
    }
    watchdog_ =
        std::jthread([this, program](const std::stop_token& stop) { watch(stop, program); });
}

StopSignals::~StopSignals() {
    for (const auto& [number, handler] : earlier_handlers_) {
        std::signal(number, handler);
    }
}

bool StopSignals::received() {
    return stop_signalled;
}

void StopSignals::watch(const std::stop_token& stop, const std::string& program) {
    std::unique_lock lock(mutex_);
    const auto still_running_after = [&](auto delay) {
        return !alarm_.wait_for(lock, stop, delay, [&stop] { return stop.stop_requested(); });
    };

    while (!received()) {
        if (!still_running_after(watch_period)) {
            return;
        }
    }

    if (still_running_after(time_to_close)) {
        // On a thread of its own, since a blocked standard error may be the very trouble.
        std::thread([program] {
            std::fprintf(stderr, "%s: the game did not close when asked, and was ended by force\n",
                         program.c_str());
        }).detach();
        std::this_thread::sleep_for(watch_period);
        std::_Exit(EXIT_FAILURE);
    }
}

}  // namespace starsweep
