#include "starsweep/screens/play/next_game.hpp"

#include <string>
#include <vector>

#include "starsweep/engine/world_state.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/choices.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/input/events.hpp"
#include "starsweep/screens/play/play_overlay.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/layout.hpp"

namespace starsweep {

bool over_for_good(const Session& session) {
    return session.world().over() && !session.practice();
}

bool won_the_campaign(const Session& session) {
    return session.world().outcome() == Outcome::won && session.world().stage().last > 0 &&
           session.options().mode->offers(Choice::stage) && !session.practice();
}

bool lost_the_campaign(const Session& session) {
    const GameOptions& game = session.options();
    return session.world().outcome() == Outcome::lost && game.mode->offers(Choice::stage) &&
           !game.chosen_stage;
}

Afterword afterword_for(const Context& context, const Session& session, bool new_best) {
    if (!session.options().mode->arcade) {
        if (context.device == Device::touch && !session.practice()) {
            return {};  // The results are about to come by themselves.
        }
        const std::string again = context.device == Device::pad
                                      ? context.host.label(Device::pad, "start")
                                  : context.device == Device::touch ? "Tap"
                                                                    : "Return";
        return {{{{again},
                  won_the_campaign(session)    ? "Fly home"
                  : lost_the_campaign(session) ? "Continue"
                                               : "Play again"}}};
    }

    Afterword end{{{context.buttons_for(Action::fire), "Play again"}}, new_best};
    if (!session.practice()) {
        end.offers.push_back({context.device == Device::mouse
                                  ? std::vector<std::string>{"Right button"}
                                  : context.pause_buttons(),
                              "Results"});
    }
    return end;
}

bool asks_to_leave(const ButtonEvent& press, const Context& context, const Session& session,
                   const Layout& layout) {
    const bool offered = over_for_good(session) && session.options().mode->arcade;
    if (press.is_press_of(Device::mouse, "left")) {
        return pause_button(context).contains(context.pointer_on_page()) ||
               (offered && last_offer(layout).contains(context.pointer));
    }
    if (press.is_press_of(Device::touch, "fire")) {
        return offered && last_offer(layout).contains(context.pointer);
    }
    return offered && press.is_press_of(Device::mouse, "right");
}

}  // namespace starsweep
