#include "starsweep/screens/play/results_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/screens/menus/name_screen.hpp"
#include "starsweep/screens/play/play_overlay.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"
#include "starsweep/screens/widgets/score_list.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/hud/debriefing_view.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

Rect summary_panel(const Context& context) {
    const float top = context.page_reach().top + 108;
    return context.upright() ? Rect{9, top, 551, top + 560} : Rect{60, 130, 520, 610};
}

Rect standings_panel(const Context& context) {
    return context.upright()
               ? Rect{9, summary_panel(context).bottom + 10, 551, context.page_reach().bottom - 112}
               : Rect{536, 130, 900, 610};
}

// A player who is still steering and firing must not choose or type anything by accident, so the
// screen is deaf until the ship's buttons have been left alone for this long.
constexpr double deaf_seconds = 0.5;

std::vector<std::array<std::string, 2>> figures_of(const Session& session) {
    const World& world = session.world();
    const Stage& stage = world.stage();
    std::vector<std::array<std::string, 2>> figures{
        {"REACHED", stage.last > 0 ? fmt::format("{} / {}", stage.number, stage.last)
                                   : fmt::format("{}", stage.number)},
        {"TIME", clock_time(world.tick())},
        {"LIVES LOST", fmt::format("{}", world.state().deaths)},
    };
    if (stage.unit.empty()) {
        figures.erase(figures.begin());
    }

    if (const ScoreChain* score_chain = world.first<ScoreChain>()) {
        const RunStats run = score_chain->whole_run();
        figures.back() = {"BEST CHAIN", with_commas(run.best_chain)};
        figures.push_back({"GRAZES", with_commas(run.grazes)});
        figures.push_back({"SHIPS LOST", with_commas(run.deaths)});
    }
    if (session.options().start.continues > 0) {
        figures.push_back({"CONTINUES", with_commas(session.options().start.continues)});
    }
    return figures;
}

void draw_figures(const Pen& pen, const Rect& summary, const Session& session) {
    const auto figures = figures_of(session);
    const bool two_rows = figures.size() > 3;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Vec2 at{summary.left + 28 + 140 * static_cast<float>(index % 3),
                      summary.top + (index >= 3 ? 216.0F
                                     : two_rows ? 164.0F
                                                : 190.0F)};
        pen.text(figures[index][0], at, label_style);
        pen.text(figures[index][1], at + Vec2{0, two_rows ? 22.0F : 32.0F},
                 {.size = two_rows ? 22.0F : 28.0F});
    }

    if (const ScoreChain* score_chain = session.world().first<ScoreChain>()) {
        const int stages = session.options().chosen_stage ? 1 : session.world().stage().number;
        draw_rank(pen, {summary.right - 72, summary.top + 76},
                  rank_of(score_chain->whole_run(), score_chain->content().scoring.marks, stages));
    }
}

}  // namespace

ResultsScreen::ResultsScreen(Context& shared, PlayScreen& game, std::string id)
    : MenuScreen(shared), game_(game), id_(std::move(id)), opened_(shared.time) {
    if (rank() > 0) {
        context.play("high-score");
    }
}

std::vector<Widget> ResultsScreen::widgets() {
    const Rect summary = summary_panel(context);
    Column rows{Rect::at({summary.left + 16, summary.top + 272},
                         {summary.width() - 32, row_height(game_.can_continue() ? 38 : 45)})};
    std::vector<Widget> all;
    if (game_.can_continue()) {
        all.push_back(
            button(rows.next(), "CONTINUE", [this] {
                game_.play_on();
            }).with_help("Fly on from this stage with new ships. The score starts again."));
    }
    all.push_back(button(rows.next(), game_.can_continue() ? "NEW GAME" : "PLAY AGAIN",
                         [this] { game_.play_again(); }));
    if (rank() > 0) {
        all.back().help = context.device == Device::keyboard
                              ? "To sign this score, type your name with a capital."
                              : "";
        all.push_back(button(rows.next(), "ENTER NAME", [this] {
            const std::string name = table()[rank() - 1].name;
            enter_name(name == Settings().name ? "" : name);
        }));
    }
    all.push_back(button(rows.next(), "WATCH REPLAY",
                         [this] { context.open<ViewerScreen>(game_.session().replay()); }));
    all.push_back(button(rows.next(), context.way_home(), [this] { context.screens.go_home(); }));
    return all;
}

bool ResultsScreen::on_button(const ButtonEvent& button) {
    if (just_opened() && button.down &&
        context.settings().bindings.find(button.device, button.name, button.pad)) {
        opened_ = context.time;
    }
    if (button.name.ends_with("Shift")) {
        shift_held_ = button.down;
    }

    // Zoe must be able to sign, though Z is the fire key.
    const bool capital =
        shift_held_ && wants_text() && button.device == Device::keyboard && button.name.size() == 1;
    const bool meant_for_the_ship = just_opened() && (button.device != Device::keyboard ||
                                                      context.is_bound_to(Action::fire, button));
    return capital || meant_for_the_ship || MenuScreen::on_button(button);
}

void ResultsScreen::on_command(Command command) {
    if (!just_opened() || command >= Command::confirm) {
        MenuScreen::on_command(command);
    }
}

void ResultsScreen::on_text(const std::string& text) {
    if (rank() > 0 && !just_opened() && text != " ") {
        enter_name(text);
    }
}

void ResultsScreen::on_shown() {
    MenuScreen::on_shown();
    focus(0);
    shift_held_ = false;
}

void ResultsScreen::draw_page(const Pen& pen) const {
    const World& world = game_.session().world();
    const Colour colour = world.outcome() == Outcome::won ? palette::amber : palette::red;
    const Rect summary = summary_panel(context);
    const Rect standings = standings_panel(context);
    const float left = summary.left + 28;

    // The cause follows the headline or, upright, stands under it.
    const Vec2 headline = summary.top_left() + (context.upright() ? Vec2{10, -66} : Vec2{0, -48});
    pen.glow({colour, {520, 110}, headline + Vec2{150, 0}, 0.3F});
    const float taken =
        pen.text(headline_for(world.outcome()), headline, {.size = 46, .spacing = 5});
    pen.text(cause_of_end(world),
             headline + (context.upright() ? Vec2{2, 42} : Vec2{taken + 24, 8}),
             {.size = 18, .colour = colour, .spacing = 3});

    draw_panel(pen, summary, colour);
    const std::string score = with_commas(world.score());
    pen.text("SCORE", {left, summary.top + 30}, label_style);
    pen.text(score, {left, summary.top + 78},
             shrunk_to_fit(pen, score, {.size = 62}, summary.width() - 160));

    if (!context.profile.scores.all_saved()) {
        pen.text("THIS SCORE COULD NOT BE SAVED", {left, summary.top + 132},
                 label_style.in(palette::red));
    } else if (rank() > 0) {
        pen.text(rank() == 1 ? "A NEW BEST SCORE" : fmt::format("NUMBER {} IN THE TABLE", rank()),
                 {left, summary.top + 132}, {.size = 18, .colour = palette::amber, .spacing = 2});
    }

    draw_figures(pen, summary, game_.session());
    pen.fill({left, summary.top + 258, summary.right - 28, summary.top + 259}, palette::border);

    draw_panel(pen, standings, palette::cyan);
    pen.text(capitals(describe(game_.session().options())),
             {standings.left + 22, standings.top + 30}, label_style.in(palette::cyan));
    draw_score_list(
        pen, {standings.left + 16, standings.top + 48, standings.right - 16, standings.bottom - 20},
        table(), id_);
}

void ResultsScreen::go_back() {
    context.play("menu-back");
    context.screens.go_home();
}

void ResultsScreen::enter_name(const std::string& start) {
    context.open<NameScreen>(start, [&shared = context, id = id_](const std::string& name) {
        shared.profile.scores.change([id, name](Scores& scores) { scores.rename(id, name); });
        shared.set(&Settings::name, name);
    });
}

std::vector<Score> ResultsScreen::table() const {
    return context.profile.scores.get().in(table_for(game_.session().options()));
}

bool ResultsScreen::just_opened() const {
    return context.time < opened_ + deaf_seconds;
}

std::size_t ResultsScreen::rank() const {
    const std::vector<Score> scores = table();
    const auto found = std::ranges::find(scores, id_, &Score::game);
    return found == scores.end() ? 0 : static_cast<std::size_t>(found - scores.begin()) + 1;
}

}  // namespace starsweep
