#include "support/arena.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "starsweep/game/enemy/parts.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {

void Arena::stage(const std::string& text) {
    game = spotlit_game(stage_options(text));
}

void Arena::fly(std::initializer_list<std::string_view> ships, int lives) {
    GameOptions options = stage_options(quiet_stage);
    options.lives = lives;
    options.players = 0;
    for (const std::string_view ship : ships) {
        options.ships[options.players++] = &kind_named(ship, all_ships());
    }
    game = spotlit_game(options);
}

Enemy& Arena::add(std::string_view kind, Vec2 centre) const {
    Enemy& enemy = spawn_whole(*game, kind_named(kind, enemy_kinds()), Sinking{.home = centre});
    return enemy;
}

std::vector<Enemy*> Arena::every(std::string_view kind) const {
    std::vector<Enemy*> found = game->all<Enemy>();
    std::erase_if(found, [kind](const Enemy* enemy) { return enemy->kind().name != kind; });
    return found;
}

void Arena::shoot_down(std::string_view kind) const {
    game->events().emit(DamageDealt{add(kind, {500, 200}), 1000});
    game->step();
}

void Arena::hit_the_hero(std::size_t player) const {
    game->spawn<Bullet>(hero(player).centre(), Vec2{0, 0.1F});
    game->step();
}

void Arena::give(std::string_view kind) const {
    game->spawn<PowerUp>(kind_named(kind, power_up_kinds()), hero().centre());
    game->step();
}

}  // namespace starsweep
