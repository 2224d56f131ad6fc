#include "starsweep/screens/play/play_overlay.hpp"

#include <fmt/format.h>

#include "starsweep/game/modes/campaign/debriefing.hpp"
#include "starsweep/game/rules/hints.hpp"
#include "starsweep/screens/input/function_keys.hpp"
#include "starsweep/screens/widgets/game_choices.hpp"
#include "starsweep/screens/widgets/prompts.hpp"
#include "starsweep/view/draw/easing.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/game_view.hpp"
#include "starsweep/view/hud/announcements.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr float offers_y = 460;
constexpr float two_offers_width = 520;

std::vector<Prompt> reminders(const Context& context, const Session& session) {
    std::vector<Prompt> all = main_controls(context, *session.options().mode);
    if (context.device != Device::mouse) {
        all.push_back({context.pause_buttons(), "Pause"});
    }
    if (session.practice()) {
        all.push_back({context.buttons_for(Action::rewind), "Rewind"});
        all.push_back({{function_button(context, "F3")}, "Inspect"});
    }
    return all;
}

// Beside the field there is room for them always; otherwise they show as the game begins.
void draw_reminders(const Pen& hud, const Layout& layout, const Session& session,
                    const std::vector<Prompt>& all) {
    const auto column = layout.left_column();
    if (!column) {
        const float opacity =
            session.world().first<Hints>() != nullptr
                ? 0
                : ramp(static_cast<float>(in_seconds(session.world().tick())), 5, 4);
        draw_prompts_centred(hud.faded(opacity), {layout.hud_field().centre().x, 696}, all);
        return;
    }

    const Pen pen = hud.clipped(*column).faded(0.8F);
    Vec2 at{column->left + 4, column->bottom + 8 - 62 * static_cast<float>(all.size())};
    for (const Prompt& reminder : all) {
        pen.text(capitals(reminder.label), at, label_style);
        draw_buttons(pen, at + Vec2{0, 25}, reminder.buttons);
        at.y += 62;
    }
}

void draw_rewind_gauge(const Pen& hud, const Rect& field, const Session& session) {
    const Ticks left = session.world().tick() - session.earliest();
    const Vec2 at{field.centre().x, field.top + 44};

    draw_panel(hud, Rect::around(at, {300, 68}), palette::cyan);
    draw_arrow(hud, at + Vec2{-124, -10}, 18, 180, palette::cyan);
    draw_arrow(hud, at + Vec2{-110, -10}, 18, 180, palette::cyan);
    hud.text("REWIND", at + Vec2{-90, -10}, {.size = 20, .spacing = 3});
    hud.text(fmt::format("{:.1f} s", in_seconds(std::min(left, longest_rewind))),
             at + Vec2{132, -10}, {.size = 20, .colour = palette::cyan}, Align::right);
    draw_meter(hud, Rect::around(at + Vec2{0, 16}, {268, 9}), 30, fraction_of(left, longest_rewind),
               palette::cyan);
}

void draw_offers(const Pen& hud, Vec2 at, const std::vector<Prompt>& offers) {
    if (offers.empty()) {
        return;
    }
    draw_cap(hud.faded(0.85F),
             Rect::around(at, {offers.size() > 1 ? two_offers_width : 310.0F, 50}),
             palette::border);
    draw_prompts_centred(hud.moved(at).scaled(1.15F), {}, offers);
}

void draw_end(const Pen& hud, const Layout& layout, Afterword end,
              const std::optional<Prompt>& rewind, const World& world) {
    if (rewind) {
        end.offers.insert(end.offers.begin(), *rewind);
    }
    const bool glad = world.outcome() == Outcome::won || end.new_best;
    draw_banner(hud, layout, end.new_best ? "NEW BEST" : headline_for(world.outcome()),
                cause_of_end(world), glad ? palette::amber : palette::red);
    draw_offers(hud, {layout.hud_field().centre().x, offers_y}, end.offers);
}

// The top of the field has room for one thing at a time.
void draw_hint(const Pen& hud, const Rect& field, const Context& context, const Session& session,
               PlayState motion, const Prompt& rewind) {
    const World& world = session.world();
    const Vec2 at{field.centre().x, field.top + 36};

    if (motion == PlayState::rewinding) {
        draw_rewind_gauge(hud, field, session);
    } else if (world.over() || !session.practice()) {
        return;
    } else if (motion == PlayState::waiting) {
        draw_cap(hud.faded(0.85F), Rect::around(at, {400, 36}), palette::cyan);
        hud.text(context.device == Device::touch ? "Practice. Touch the screen to fly on."
                                                 : "Practice. Press any button to fly on.",
                 at, body_style.in(palette::white), Align::centre);
    } else if (world.state().deaths > 0 && world.tick() - world.state().last_death < seconds(3)) {
        draw_offers(hud, at, {rewind});
    } else if (world.stage().hud == Hud::fleet && world.tick() < seconds(4) &&
               context.device != Device::touch) {
        draw_offers(hud.faded(0.8F), at, {rewind, {{function_button(context, "F3")}, "Inspect"}});
    }
}

}  // namespace

// It fits the strip below the HUD's lowest card.
Rect pause_button(const Context& context) {
    const Rect reach = context.page_reach();
    return {reach.right - 113, reach.bottom - 25, reach.right - 9, reach.bottom};
}

void draw_pause_button(const Pen& page, const Rect& area) {
    draw_cap(page, area, palette::faint);
    for (const float x : {14.0F, 21.0F}) {
        page.fill(Rect::around({area.left + x, area.centre().y}, {4, 12}), palette::pale);
    }
    page.text("PAUSE", {area.left + 32, area.centre().y}, label_style.in(palette::pale));
}

Rect last_offer(const Layout& layout) {
    const Vec2 middle{layout.field().centre().x,
                      layout.field().top + offers_y * layout.hud_scale()};
    const Size size = Size{two_offers_width / 2, 50} * layout.hud_scale();
    return Rect::at(middle - Vec2{0, size.height / 2}, size);
}

std::string_view headline_for(Outcome outcome) {
    return outcome == Outcome::won ? "VICTORY" : "GAME OVER";
}

std::string_view cause_of_end(const World& world) {
    return world.outcome() == Outcome::won ? "THE SKY IS CLEAR" : world.state().epitaph;
}

void draw_stage_errors(const Pen& page, std::string_view errors) {
    constexpr std::size_t most_lines = 12;
    if (errors.empty()) {
        return;
    }

    std::vector<std::string> lines;
    while (!errors.empty() && lines.size() < most_lines) {
        const std::string_view error = errors.substr(0, errors.find('\n'));
        for (std::string& line : wrapped(page, error, body_style, 820)) {
            lines.push_back(std::move(line));
        }
        errors.remove_prefix(std::min(error.size() + 1, errors.size()));
    }

    draw_panel(page, Rect::at({50, 64}, {860, 62 + 24 * static_cast<float>(lines.size())}),
               palette::red);
    page.text("NOT RELOADED: THE LAST GOOD VERSION IS PLAYING", {70, 90},
              label_style.in(palette::red));
    Vec2 at{70, 122};
    for (const std::string& line : lines) {
        page.text(line, at, body_style.in(palette::white));
        at.y += 24;
    }
}

void draw_play_overlay(const Pen& window, const Context& context, const Layout& layout,
                       const Session& session, PlayState motion, const Afterword& end) {
    const World& world = session.world();
    const Pen hud = hud_pen(window, layout);
    const Rect field = layout.hud_field();
    const Prompt rewind{context.buttons_for(Action::rewind), "Hold to rewind"};

    if (world.stage().hud == Hud::plain && context.device != Device::touch) {
        draw_reminders(hud, layout, session, reminders(context, session));
    }

    if (world.stage().hud == Hud::plain && context.device == Device::touch &&
        world.first<Hints>() == nullptr) {
        draw_prompts_centred(hud.faded(ramp(static_cast<float>(in_seconds(world.tick())), 5, 4))
                                 .scaled(layout.strip_scale()),
                             Vec2{field.centre().x, 690} * (1 / layout.strip_scale()),
                             {{context.steering_buttons(), "anywhere to fly"}});
    }
    if (const auto* pause = world.first<Debriefing>();
        pause != nullptr && world.tick() > pause->story_began() && !world.over()) {
        draw_prompts_centred(hud, {field.centre().x, 690},
                             {{context.buttons_for(Action::fire), "Go on"}});
    }
    if (motion == PlayState::rewinding) {
        hud.faded(0.14F).fill(field, palette::blue);
    } else if (world.over()) {
        draw_end(hud, layout, end, session.practice() ? std::optional(rewind) : std::nullopt,
                 world);
    }

    const float covered = context.notices.depth(context.page_pen(window)) * context.page_scale();
    const float lower = std::max(covered - layout.field().top, 0.0F) / layout.hud_scale();
    draw_hint(hud.moved({0, lower}), field, context, session, motion, rewind);
}

}  // namespace starsweep
