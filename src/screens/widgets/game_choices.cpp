#include "starsweep/screens/widgets/game_choices.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

constexpr std::array<const char*, 4> difficulty_help{
    "Fewer, slower bullets, and time to think.",
    "For anyone, even if this is your first shooter.",
    "Wider, denser and faster patterns, and more enemies that shoot.",
    "For those who find Hard roomy.",
};

Widget ship_choice(const Rect& area, GameOptions& game, std::size_t player) {
    std::vector<std::string> names;
    for (const Ship* ship : all_ships()) {
        names.push_back(capitals(ship->name.substr(0, 1)) + std::string(ship->name.substr(1)));
    }

    const Ship& chosen = ship_of(game, player);
    const auto current =
        static_cast<std::size_t>(std::ranges::find(all_ships(), &chosen) - all_ships().begin());
    return choice(area, game.players == 1 ? "Ship" : fmt::format("{} ship", player_tags[player]),
                  names, current,
                  [&game, player](std::size_t index) { game.ships[player] = all_ships()[index]; })
        .with_help(std::string(chosen.summary));
}

}  // namespace

void add_game_choices(GameOptions& game, Column& rows, std::vector<Widget>& widgets) {
    const Mode& mode = *game.mode;
    if (mode.offers(Choice::pure)) {
        widgets.push_back(choice(rows.next(), "Rules", {"Full game", "Pure"}, game.pure ? 1 : 0,
                                 [&game](std::size_t index) { game.pure = index == 1; })
                              .with_help("Pure is the lesson's own game, with nothing added."));
    }
    if (mode.offers(Choice::difficulty)) {
        const auto level = static_cast<std::size_t>(game.difficulty);
        widgets.push_back(
            choice(rows.next(), "Difficulty", {"Easy", "Normal", "Hard", "Expert"}, level,
                   [&game](std::size_t index) { game.difficulty = all_difficulties.at(index); })
                .with_help(difficulty_help.at(level)));
    }
    if (mode.most_players > 1) {
        widgets.push_back(
            choice(rows.next(), "Players", {"One", "Two"}, game.players - 1,
                   [&game](std::size_t index) { game.players = index + 1; })
                .with_help(
                    "Two share a score and have their own ships. Either can rescue the other."));
    }
    for (std::size_t player = 0; player < game.players && mode.offers(Choice::ship); ++player) {
        widgets.push_back(ship_choice(rows.next(), game, player));
    }
}

Widget mode_choice(const Rect& area, const Mode& current, std::function<void(const Mode&)> choose) {
    std::vector<std::string> titles;
    for (const Mode* mode : all_modes()) {
        titles.emplace_back(mode->title);
    }

    const auto index =
        static_cast<std::size_t>(std::ranges::find(all_modes(), &current) - all_modes().begin());
    return choice(area, "Mode", titles, index, [choose = std::move(choose)](std::size_t chosen) {
        choose(*all_modes()[chosen]);
    });
}

std::vector<Prompt> main_controls(const Context& context, const Mode& mode) {
    std::vector<Prompt> all{{context.steering_buttons(), std::string(mode.steering)},
                            {context.buttons_for(Action::fire), std::string(mode.firing)}};
    std::erase_if(all, [](const Prompt& prompt) { return prompt.label.empty(); });
    return all;
}

void start_game(Context& context, GameOptions game, bool practice, int speed) {
    game.seed = game.daily ? daily_seed(context.host.timestamp()) : context.host.fresh_seed();
    std::fill(game.ships.begin() + static_cast<std::ptrdiff_t>(game.players), game.ships.end(),
              nullptr);

    if (game.mode->offers(Choice::ship)) {
        context.last_choices = {
            .difficulty = game.difficulty, .players = game.players, .ships = game.ships};
    }
    context.screens.go_home();
    context.open<PlayScreen>(Session(game, practice), PlayOptions{.speed = speed});
}

}  // namespace starsweep
