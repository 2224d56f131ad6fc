#include "starsweep/screens/menus/practice_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "starsweep/game/kinds.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/menus/stage_check_screen.hpp"
#include "starsweep/screens/widgets/game_choices.hpp"
#include "starsweep/screens/widgets/hangar.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/hud/debriefing_view.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr Rect practice_panel{60, 100, 900, 616};

}  // namespace

PracticeScreen::PracticeScreen(Context& shared)
    : MenuScreen(shared),
      game_(shared.choices_for(kind_named("campaign", all_modes()))),
      campaign_{.stages = load_campaign(shared.host.assets(), Difficulty::normal)},
      own_stages_(shared) {
    context.profile.progress.reload();
}

std::vector<Widget> PracticeScreen::widgets() {
    const Rect panel = fitted_panel(practice_panel);
    Column rows{Rect::at({panel.left + 16, panel.top + 70}, {510, row_height(40)}), 3};
    std::vector<Widget> all{
        button(rows.next(), "START", [this] {
            start();
        }).with_help("Practice has rewind and the inspector, and keeps no scores.")};

    all.push_back(mode_choice(rows.next(), *game_.mode,
                              [this](const Mode& mode) { game_ = context.choices_for(mode); }));
    if (game_.mode->offers(Choice::stage)) {
        add_campaign_choices(rows, all);
    }
    add_game_choices(game_, rows, all);
    all.push_back(back_button(rows.next()));
    return all;
}

void PracticeScreen::add_campaign_choices(Column& rows, std::vector<Widget>& all) {
    const auto reached = static_cast<std::size_t>(stages_reached());
    const auto shown = static_cast<std::size_t>(place_.stage - 1);
    std::vector<std::string> titles(reached + own_stages_.count());
    titles[shown] = shown < reached
                        ? fmt::format("{}  {}", place_.stage, campaign_.stages[shown]->name)
                        : own_stages_.title(shown - reached);

    all.push_back(
        choice(rows.next(), "Stage", titles, shown, [this](std::size_t index) {
            go_to({static_cast<int>(index) + 1});
        }).with_help("Each stage appears here once you have reached it in the campaign."));
    all.push_back(
        choice(rows.next(), "From", starting_points(), static_cast<std::size_t>(place_.phase),
               [this](std::size_t index) { go_to({place_.stage, static_cast<int>(index)}); })
            .with_help("The stage's start, or any phase of a boss that you have reached."));
    all.push_back(choice(rows.next(), "Power", {"1", "2", "3", "4", "5"},
                         static_cast<std::size_t>(power_ - 1),
                         [this](std::size_t index) { power_ = static_cast<int>(index) + 1; }));
}

std::vector<std::string> PracticeScreen::starting_points() const {
    std::vector<std::string> points{"The start"};
    if (place_.stage > stages_reached()) {
        return points;
    }

    const StagePlan& plan = *stage_numbered(campaign_, place_.stage);
    for (const BossPhase& point : boss_phases(plan)) {
        if (Place{place_.stage, static_cast<int>(points.size())} <=
            context.profile.progress.get().reached) {
            points.push_back(fmt::format(
                "{}, phase {}", plan.entrances[point.entrance].wave->kind.title, point.phase + 1));
        }
    }
    return points;
}

void PracticeScreen::go_to(Place place) {
    place_ = place;
    power_ = place.stage <= stages_reached()
                 ? fresh_start(campaign_, place).kits[0].power
                 : own_stages_.power(static_cast<std::size_t>(place.stage - stages_reached() - 1));
}

void PracticeScreen::draw_page(const Pen& pen) const {
    const Rect panel = fitted_panel(practice_panel);
    draw_heading(pen, panel);
    pen.text(game_.mode->summary, {panel.left + 28, panel.top + 38},
             shrunk_to_fit(pen, game_.mode->summary, body_style, panel.width() - 48));

    // Upright, the rows leave no room for these.
    if (game_.mode->offers(Choice::ship) && !context.upright()) {
        const Rect side = draw_side(
            pen, panel, {panel.right - 296, panel.top + 74, panel.right - 24, panel.bottom - 16});
        draw_hangar(pen, side, context, game_);
        draw_ranks(pen, {side.left + 8, side.top + 176, side.right, side.bottom});
    }
}

void PracticeScreen::draw_ranks(const Pen& pen, const Rect& area) const {
    const auto& ranks = context.profile.progress.get().ranks;
    pen.text(fmt::format("BEST RANKS ON {}", capitals(name_of(game_.difficulty))), area.top_left(),
             label_style);

    for (int stage = 1; stage <= std::ssize(campaign_.stages); ++stage) {
        const Pen row = pen.moved({0, area.top + 38 * static_cast<float>(stage)});
        const bool known = stage <= stages_reached();
        const auto rank = ranks.find({stage, game_.difficulty});

        row.fill({area.left, -19, area.right, -18}, palette::unlit);
        row.text(known ? stage_numbered(campaign_, stage)->name : "Not reached", {area.left, 0},
                 body_style.in(known ? palette::pale : palette::faint));
        if (rank != ranks.end()) {
            row.text(name_of(rank->second), {area.right - 14, 0},
                     {.size = 24, .colour = colour_of(rank->second)}, Align::centre);
        }
    }
}

void PracticeScreen::start() {
    const bool has_stages = game_.mode->offers(Choice::stage);
    if (has_stages && place_.stage > stages_reached()) {
        const auto own = static_cast<std::size_t>(place_.stage - stages_reached() - 1);
        context.open<StageCheckScreen>(own_stages_.file(own), game_,
                                       [this](GameOptions game) { start_stage(std::move(game)); });
        return;
    }

    GameOptions game = game_;
    if (game.mode->offers(Choice::ship)) {
        game.stages = load_campaign(context.host.assets(), game.difficulty);
    }
    if (has_stages) {
        game.chosen_stage = true;
        start_stage(starting_at(game, {.place = place_}));
    } else {
        start_game(context, game, true);
    }
}

void PracticeScreen::start_stage(GameOptions game) {
    game.start.kits.fill({.power = power_});
    start_game(context, game, true);
}

}  // namespace starsweep
