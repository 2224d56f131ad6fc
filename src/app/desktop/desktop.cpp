#include "starsweep/app/desktop.hpp"

#include <thread>
#include <utility>

#include "starsweep/app/application.hpp"
#include "starsweep/platform/system.hpp"

#include "stop_signals.hpp"

namespace starsweep {
namespace {

// Another game that is built on the library has its own desktop file, or none.
void introduce(const Request& request) {
    if (request.program == Request().program) {
        set_application_id("org.starsweep.Starsweep");
    }
}

template <class... Arguments>
void run_application(const Request& request, Arguments&&... arguments) {
    introduce(request);
    const StopSignals signals(request.program);  // first, to cover the opening and the closing too
    Application application(std::forward<Arguments>(arguments)...);

    while (const auto due = application.frame()) {
        std::this_thread::sleep_until(*due);
        if (StopSignals::received()) {
            application.ask_to_close();
        }
    }
}

}  // namespace

void run_in_window(const Request& request, std::ostream& errors) {
    run_application(request, request, errors);
}

void play_in_window(Session session, const PlayOptions& options, const Request& request,
                    std::ostream& errors) {
    run_application(request, std::move(session), options, request, errors);
}

}  // namespace starsweep
