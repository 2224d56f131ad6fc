#include "starsweep/screens/setup_screen.hpp"

#include "starsweep/screens/play_screen.hpp"
#include "starsweep/screens/score_list.hpp"
#include "starsweep/view/shapes.hpp"
#include "starsweep/view/text.hpp"

namespace starsweep {
namespace {

constexpr Rect panel{60, 120, 900, 600};

}  // namespace

SetupScreen::SetupScreen(Context& shared, const Mode& mode, bool practice)
    : MenuScreen(shared), options_{.mode = &mode}, practice_(practice) {}

std::string SetupScreen::name() const {
    return practice_ ? "Practice" : std::string(options_.mode->title);
}

std::vector<Widget> SetupScreen::widgets() {
    Column rows{Rect::at({panel.left + 16, panel.top + 84}, {510, 46}), 6};
    std::vector<Widget> all{button(rows.next(), "START", [this] { start(); })};

    if (options_.mode->has_pure) {
        all.push_back(choice(rows.next(), "Rules", {"Full game", "Pure"}, options_.pure ? 1 : 0,
                             [this](std::size_t index) { options_.pure = index == 1; })
                          .with_help("Pure is the lesson's own game, with nothing added."));
    }
    all.push_back(toggle(rows.next(), "Practice", practice_, [this](bool on) {
                      practice_ = on;
                  }).with_help("Practice has rewind and the inspector, and keeps no scores."));
    all.push_back(back_button(rows.next()));
    return all;
}

void SetupScreen::draw_page(const Pen& pen) const {
    draw_heading(pen, panel);
    pen.text(options_.mode->summary, {panel.left + 28, panel.top + 42}, body_style);

    const Rect table{panel.right - 296, panel.top + 84, panel.right - 24, panel.bottom - 20};
    pen.fill({table.left - 10, table.top, table.left - 9, table.bottom}, palette::border);
    draw_score_list(pen.faded(practice_ ? 0.4F : 1), table,
                    context.profile.scores.get().in(table_for(options_)));
}

void SetupScreen::start() {
    options_.seed = context.host.fresh_seed();
    context.screens.go_home();
    context.open<PlayScreen>(Session(options_, practice_), PlayOptions{});
}

}  // namespace starsweep
