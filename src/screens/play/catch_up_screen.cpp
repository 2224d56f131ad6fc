#include "starsweep/screens/play/catch_up_screen.hpp"

#include "starsweep/screens/menus/resume_screen.hpp"
#include "starsweep/screens/play/frame_budget.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {

CatchUpScreen::CatchUpScreen(Context& shared, ClaimedRun run)
    : Screen(shared), run_(std::move(run)), session_(run_.game.replay.options) {}

void CatchUpScreen::on_command(Command command) {
    if (command == Command::back) {
        context.screens.pop();
    }
}

void CatchUpScreen::update(Duration /*elapsed*/) {
    const Replay& replay = run_.game.replay;
    const World& world = session_.world();

    for (FrameBudget budget(context.host); budget.allows_tick();) {
        if (!agrees(world, replay)) {
            context.notices.warn("This run cannot be taken up. " +
                                 describe_mismatch(replay, world.tick()));
            return context.screens.pop();
        }
        if (world.tick() == replay.result.ticks) {
            return hand_over();
        }
        session_.step(replay.tape.at(world.tick()));
    }
}

void CatchUpScreen::hand_over() {
    context.screens.go_home();
    context
        .open<PlayScreen>(std::move(session_),
                          PlayOptions{.taken_up = run_.game.notes, .journal = run_.journal})
        .pause();
}

void CatchUpScreen::draw(const Pen& page) {
    const Replay& replay = run_.game.replay;
    const Pen pen = page.moved(context.page_reach().centre());

    draw_panel(pen, Rect::around({}, {520, 170}), palette::cyan);
    pen.text("RESUMING", {0, -44}, {.size = 32, .spacing = 5}, Align::centre);
    pen.text(describe_standing(replay), {0, -4}, body_style, Align::centre);
    draw_meter(pen, Rect::around({0, 44}, {440, 14}), 40,
               fraction_of(session_.world().tick(), std::max<Ticks>(replay.result.ticks, 1)),
               palette::cyan);
}

void take_up(Context& context, const std::string& id) {
    // Another copy of the game may have played it further, and been cut off.
    recover_games(context);

    try {
        context.open<CatchUpScreen>(context.profile.unfinished->claim(id));
    } catch (const FileError& error) {
        context.play("menu-denied");
        context.notices.warn(std::string("This run cannot be taken up. ") + error.what());
    }
}

}  // namespace starsweep
