#include "starsweep/screens/widgets/hangar.hpp"

#include <string>

#include <fmt/format.h>

#include "starsweep/game/ship.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {
namespace {

std::string controls_of(const Context& context, std::size_t player) {
    if (context.pads_plugged[context.swaps_pads_for(max_players) ? 1 - player : player]) {
        return "Pad";
    }
    const auto key = [&](Action action) {
        return context.host.label(Device::keyboard,
                                  context.settings().bindings.at({player, action, 0}));
    };
    return player == 0 ? "Keys or mouse"
                       : fmt::format("{} {} {} {}, {}", key(Action::up), key(Action::left),
                                     key(Action::down), key(Action::right), key(Action::fire));
}

}  // namespace

void draw_hangar(const Pen& page, const Rect& area, const Context& context,
                 const GameOptions& game) {
    const float pitch = area.width() / static_cast<float>(game.players);
    for (std::size_t player = 0; player < game.players; ++player) {
        const Ship& ship = ship_of(game, player);
        const Pen pen =
            page.moved({area.left + pitch * (static_cast<float>(player) + 0.5F), area.top + 52});

        pen.glow({palette::blue, {170, 170}, {}, 0.4F});
        for (const float side : {-14.0F, 14.0F}) {
            pen.flame({side, 36}, {8, 36}, 0, false);
        }
        pen.sprite({ship.look.sprites[player], {96, 96}});
        pen.text(
            game.players == 1 ? fmt::format("BOMB: {}", ship.bomb) : controls_of(context, player),
            {0, 78}, label_style.in(player_colours[player]), Align::centre);
    }
}

}  // namespace starsweep
