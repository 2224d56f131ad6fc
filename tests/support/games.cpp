#include "support/games.hpp"

#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/kinds.hpp"
#include "starsweep/game/stage/resume_points.hpp"

#include "support/folders.hpp"
#include "support/spotlight.hpp"

namespace starsweep {

Input holding(std::initializer_list<Key> keys) {
    Input input;
    for (const Key key : keys) {
        input[0].keys.set(key);
    }
    return input;
}

GameOptions classic_options(std::uint64_t seed) {
    return {.mode = &kind_named("classic", all_modes()), .seed = seed};
}

GameOptions campaign_options(Difficulty difficulty, std::uint64_t seed) {
    return {.mode = &kind_named("campaign", all_modes()),
            .seed = seed,
            .difficulty = difficulty,
            .stages = load_campaign(source_folder / "assets", difficulty)};
}

GameOptions stage_options(const std::string& text, Difficulty difficulty) {
    return {.mode = &kind_named("campaign", all_modes()),
            .difficulty = difficulty,
            .stages = {parse_stage({"test.toml", text}, difficulty)},
            .chosen_stage = true};
}

GameOptions one_stage(int number, Difficulty difficulty, int phase) {
    GameOptions options = campaign_options(difficulty);
    options.chosen_stage = true;
    return starting_at(options, fresh_start(options, {number, phase}));
}

GameOptions options_for(const Mode& mode, std::uint64_t seed) {
    GameOptions options = mode.offers(Choice::ship) ? campaign_options() : GameOptions{};
    options.mode = &mode;
    options.seed = seed;
    return options;
}

std::unique_ptr<World> spotlit_game(const GameOptions& options) {
    auto world = new_game(options);
    spotlight.on_game(*world, options);
    return world;
}

std::unique_ptr<World> arcade_game(std::string_view mode, bool pure) {
    return spotlit_game({.mode = &kind_named(mode, all_modes()), .pure = pure});
}

std::unique_ptr<World> classic_with_enemies_at(std::initializer_list<Vec2> corners, int lives) {
    GameOptions options = classic_options();
    options.pure = true;
    options.lives = lives;

    auto world = spotlit_game(options);
    WorldState hero_alone = world->state();
    hero_alone.objects.resize(1);
    world->restore(std::move(hero_alone));

    for (const Vec2 corner : corners) {
        world->spawn<Enemy>(kind_named("raider", enemy_kinds()),
                            Sinking{.home = corner + half(enemy_size)});
    }
    return world;
}

void run(World& world, Ticks ticks, const Input& input) {
    for (Ticks tick = 0; tick < ticks; ++tick) {
        world.step(input);
    }
}

Driver fidget(std::uint64_t seed) {
    return [seed](const World& world) {
        Random random(seed * 1'000'003 + static_cast<std::uint64_t>(world.tick() / 20));
        Input input;
        for (const Key key : all_keys) {
            input[0].keys.set(key, random.whole(0, key == Key::bomb ? 60 : 1) == 0);
        }
        return input;
    };
}

Session played(const GameOptions& options, const Driver& driver, Ticks ticks, bool practice) {
    Session session(options, practice);
    while (!session.world().over() && session.world().tick() < ticks) {
        session.step(driver(session.world()));
    }
    return session;
}

}  // namespace starsweep
