// The game in its window, a frame at a time, for a caller that owns the loop.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <ostream>

#include "starsweep/app/request.hpp"
#include "starsweep/core/executor.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

class Application {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Opens the window on what the request asks for. Warnings are printed on `errors` as well as
    /// shown, so that must outlive it.
    Application(const Request& request, std::ostream& errors, Executor executor = {});

    /// The same, for a game that has already been set up, in place of the request's.
    Application(Session session, const PlayOptions& options, const Request& request,
                std::ostream& errors, Executor executor = {});
    ~Application();

    /// Hears the player, lets time pass, and draws. It never sleeps: it returns when it would like
    /// the next call, which may come sooner or later. It returns nothing once the program is over,
    /// and by then, as when it throws, the game in progress has been kept.
    std::optional<Time> frame();

    /// Takes an event that SDL does not see, as it takes those that SDL does.
    void hear(const Event& event);

    /// Has the next frame end the program, as if the window had been closed.
    void ask_to_close();

    Context& context();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace starsweep
