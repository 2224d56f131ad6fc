#include "starsweep/screens/shell/drops.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "starsweep/files/profile/importing.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"

namespace starsweep {

void receive_drop(Context& context, const std::filesystem::path& dropped) {
    if (!is_for_importing(dropped)) {
        return watch_replay(context, dropped);
    }

    const std::vector<std::string> taken = import_files(context.profile, dropped);
    context.play(taken.empty() ? "menu-denied" : "menu-confirm");
    if (!taken.empty()) {
        context.notices.report(fmt::format("Taken in: {}.", fmt::join(taken, ", ")));

        // A list that is open must show them.
        context.screens.top().on_shown();
    }
}

}  // namespace starsweep
