#include "starsweep/screens/menus/title_screen.hpp"

#include <algorithm>

#include "starsweep/screens/menus/arcade_screen.hpp"
#include "starsweep/screens/menus/credits_screen.hpp"
#include "starsweep/screens/menus/help_screen.hpp"
#include "starsweep/screens/menus/options_screen.hpp"
#include "starsweep/screens/menus/practice_screen.hpp"
#include "starsweep/screens/menus/replays_screen.hpp"
#include "starsweep/screens/menus/resume_screen.hpp"
#include "starsweep/screens/menus/scores_screen.hpp"
#include "starsweep/screens/menus/setup_screen.hpp"
#include "starsweep/screens/play/demo_screen.hpp"
#include "starsweep/view/field/title_scene.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr double idle_seconds = 20;
constexpr int fixed_rows = 7;
constexpr float menu_height = 418;

// Upright, the menu has the lower part of the page, and the scene shows above it.
Rect upright_menu(const Rect& reach) {
    return {70, reach.top + reach.height() * 0.42F, upright_page_size.width - 70,
            reach.bottom - 50};
}

}  // namespace

std::vector<Widget> TitleScreen::widgets() {
    // A page is left by closing its tab.
    const bool can_quit = context.host.web_page() == nullptr;

    // The rows close up if more modes are added.
    const auto count =
        static_cast<float>(fixed_rows + (has_left_runs_ ? 1 : 0) + (can_quit ? 1 : 0) +
                           std::ranges::count(all_modes(), false, &Mode::arcade));
    const Rect menu = upright_menu(context.page_reach());
    Column rows{context.upright()
                    ? Rect::at(menu.top_left(), {menu.width(), menu.height() / count - 1})
                    : Rect::at({margin(), 192}, {340, std::min(menu_height / count - 1, 37.0F)}),
                1};
    std::vector<Widget> all;
    const auto add = [&](std::string_view label, std::string_view help, std::function<void()> act) {
        all.push_back(
            button(rows.next(), capitals(label), std::move(act)).with_help(std::string(help)));
    };

    if (has_left_runs_) {
        add("RESUME", "Take up a run at the moment you left it.",
            [this] { context.open<ResumeScreen>(); });
    }
    for (const Mode* mode : all_modes()) {
        if (!mode->arcade) {
            add(mode->title, mode->summary, [this, mode] { context.open<SetupScreen>(*mode); });
        }
    }
    add("ARCADE", "Three short games on the same engine.",
        [this] { context.open<ArcadeScreen>(); });
    add("PRACTICE", "Any stage or boss that you have reached, with rewind. No scores are kept.",
        [this] { context.open<PracticeScreen>(); });
    add("REPLAYS", "Watch any recent game, and take over at any moment.",
        [this] { context.open<ReplaysScreen>(); });
    add("SCORES", "The ten best games of each kind.", [this] { context.open<ScoresScreen>(); });
    add("OPTIONS", "Picture, sound, comfort and controls.",
        [this] { context.open<OptionsScreen>(); });
    add("HOW TO PLAY", "The controls, the enemy and the power-ups.",
        [this] { context.open<HelpScreen>(*all_modes().front()); });
    add("CREDITS", "What Starsweep is made with.", [this] { context.open<CreditsScreen>(); });
    if (can_quit) {
        add("QUIT", "", [this] { context.screens.close_all(); });
    }
    if (context.upright()) {
        std::ranges::for_each(all, [](Widget& row) { row.help.clear(); });  // There is no room.
    }
    return all;
}

std::vector<Prompt> TitleScreen::prompts() {
    std::vector<Prompt> all = MenuScreen::prompts();
    all.pop_back();  // There is nowhere to go back to.
    return all;
}

void TitleScreen::on_shown() {
    MenuScreen::on_shown();

    // The rows have moved, and the focus must not land on another unseen.
    if (const bool any = !context.profile.left_runs().empty();
        std::exchange(has_left_runs_, any) != any) {
        focus(0);
    }
}

void TitleScreen::update(Duration elapsed) {
    MenuScreen::update(elapsed);

    const WebPage* web = context.host.web_page();
    if (context.time > context.last_stirred + idle_seconds &&
        (web == nullptr || !web->download())) {
        context.open<DemoScreen>();
    }
}

void TitleScreen::draw_scene(const Pen& window) const {
    const Pen page = context.page_pen(window);
    const Rect reach = context.page_reach();
    draw_title_scene(
        context.upright() ? page.moved({-110, upright_menu(reach).top - 315}).scaled(0.56F) : page,
        context.time);
}

void TitleScreen::draw_page(const Pen& pen) const {
    const Rect reach = context.page_reach();
    const float left = margin();

    if (context.upright()) {
        const Rect menu = upright_menu(reach);
        pen.faded(0.62F).fill({reach.left, menu.top - 8, reach.right, reach.bottom},
                              palette::night);
        pen.fill({reach.left, menu.top - 9, reach.right, menu.top - 8}, palette::border);
        draw_logo(pen, {reach.centre().x, reach.top + 72}, 510);
    } else {
        const float logo_width = reach.width() < 1200 ? 600 : 680;
        draw_logo(pen, {left - 24 + logo_width / 2, 130}, logo_width);
        pen.fill({left, reach.bottom - 60, left + 420, reach.bottom - 59}, palette::border);
    }

    if (const auto& scores = context.profile.scores.get().all(); !scores.empty()) {
        const Vec2 at = context.upright() ? Vec2{reach.right - 20, reach.bottom - 24}
                                          : Vec2{page_size.width - left, reach.bottom - 32};
        const float taken =
            pen.text(with_commas(scores.front().points), at, {.size = 22}, Align::right);
        pen.text(capitals(scores.front().table.mode) + " BEST", at - Vec2{taken + 14, -1},
                 label_style.in(palette::pale), Align::right);
    }
}

float TitleScreen::margin() const {
    return std::clamp(context.page_reach().left + 72, -128.0F, 40.0F);
}

Vec2 TitleScreen::help_place() const {
    return {margin(), 634};
}

// One Escape too many must not close the game, so it only leads to the way out.
void TitleScreen::go_back() {
    if (context.host.web_page() == nullptr) {
        context.play("menu-move");
        focus(widgets().size() - 1);
    }
}

}  // namespace starsweep
