#include "starsweep/screens/play/demo_screen.hpp"

#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/play/frame_budget.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Ticks demo_time = seconds(75);

GameOptions demo_game(Context& context) {
    const std::uint64_t seed = context.host.fresh_seed();
    const GameOptions game{.mode = &kind_named("campaign", all_modes()),
                           .seed = seed,
                           .difficulty = Difficulty::hard,
                           .ships = {all_ships()[seed % all_ships().size()]},
                           .stages = load_campaign(context.host.assets(), Difficulty::hard)};

    // Any stage but the last, which is for those who get there.
    const auto stage = static_cast<int>(seed / all_ships().size() % (game.stages.size() - 1)) + 1;
    return starting_at(game, fresh_start(game, {stage}));
}

}  // namespace

DemoScreen::DemoScreen(Context& shared)
    : Screen(shared),
      world_(new_game(demo_game(shared))),
      pilot_(Skill::expert, 1),
      display_(shared, *world_),
      resting_pointer_(shared.pointer) {}

bool DemoScreen::on_button(const ButtonEvent& button) {
    if (button.down) {
        context.screens.pop();
    }
    return true;
}

void DemoScreen::on_command(Command /*command*/) {
    context.screens.pop();
}

// A click tells where the pointer is before it tells of its button, which the title must not get.
void DemoScreen::on_pointer() {
    if (context.pointer != resting_pointer_) {
        context.screens.pop();
    }
}

void DemoScreen::update(Duration elapsed) {
    FrameBudget budget(context.host);
    for (Ticks due = clock_.advance(elapsed); due > 0 && budget.allows_tick(); --due) {
        world_->step(pilot_(*world_));
    }

    if (world_->over() || world_->tick() > demo_time) {
        context.screens.pop();
    }
}

void DemoScreen::draw_scene(const Pen& window) const {
    display_.draw(window, {clock_.fraction()}, 0);

    const Layout layout = display_.layout();
    const Pen hud = hud_pen(window, layout).moved({layout.hud_field().centre().x, 700});
    hud.faded(0.5F).fill(Rect::around({}, {layout.hud_field().width(), 40}), palette::night);
    hud.text("DEMO  ·  PRESS ANY BUTTON", {}, {.size = 18, .colour = palette::cyan, .spacing = 3},
             Align::centre);
}

}  // namespace starsweep
