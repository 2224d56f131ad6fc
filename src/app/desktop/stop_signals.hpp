// Hears the system ask the program to end, and sees that it does.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace starsweep {

/// While it lives, SIGTERM, SIGHUP and SIGINT only make a request, so that the game can be saved.
/// If it is still alive a few seconds later, it ends the program by force.
class StopSignals {
public:
    explicit StopSignals(const std::string& program);
    ~StopSignals();

    static bool received();

private:
    void watch(const std::stop_token& stop, const std::string& program);

    std::vector<std::pair<int, void (*)(int)>> earlier_handlers_;
    std::mutex mutex_;
    std::condition_variable_any alarm_;
    std::jthread watchdog_;  // last, so that it stops before what it uses is gone
};

}  // namespace starsweep
