#include "starsweep/files/profile/profile.hpp"

#include <utility>

#include "starsweep/core/utf8.hpp"

namespace starsweep {

Profile::Profile(const std::optional<std::filesystem::path>& data_folder,
                 const ButtonNames& buttons, Notify tell, Modes known_modes, Executor executor)
    : Profile(data_folder ? disk_storage(*data_folder) : memory_storage(), buttons, std::move(tell),
              known_modes, std::move(executor)) {
    folder = data_folder;
}

Profile::Profile(SharedStorage place, const ButtonNames& buttons, Notify tell, Modes known_modes,
                 Executor executor)
    : storage(std::move(place)),
      settings(
          {storage, "settings.toml", settings_version, tell},
          [buttons](const Value& document, Problems& problems) {
              return read_settings(document, buttons, problems);
          },
          write_settings),
      joysticks({storage, "joysticks.toml", joystick_maps_version, tell}, read_joystick_maps,
                write_joystick_maps),
      scores({storage, "scores.toml", scores_version, tell}, read_scores, write_scores),
      progress({storage, "progress.toml", progress_version, tell}, read_progress, write_progress),
      replays(std::make_unique<ReplayShelf>(storage, tell)),
      unfinished(std::make_unique<UnfinishedGames>(storage, known_modes, std::move(executor))),
      modes(known_modes),
      notify(std::move(tell)) {}

void Profile::check_saving() const {
    if (!storage->lasts()) {
        notify("Cannot save: there is no home folder to keep data in. Name one with --data-dir.");
        return;
    }

    try {
        const auto lock = storage->lock(storage->root());
        storage->require_writable(storage->root());
    } catch (const FileError& error) {
        notify(std::string("Cannot save. ") + error.what());
    }
}

bool Profile::keep_game(const NotedGame& game) {
    const Result& result = game.replay.result;
    if (result.ticks == 0) {
        return true;
    }

    // The score first, since that is what a player would most hate to lose.
    const bool scored = keep_score(game);
    if (game.notes.reached > progress.get().reached) {
        progress.change([place = game.notes.reached](Progress& all) { all.reach(place); });
    }

    Problems failures;
    noting(failures, [&] { replays->save(game.notes.id, game.replay); });
    noting(failures, [&] {
        if (game.notes.resumable && result.outcome == Outcome::running) {
            unfinished->leave(game);
        } else {
            unfinished->forget(game.notes.id);
        }
    });
    for (const std::string& failure : failures) {
        notify("Cannot save. " + failure);
    }

    tidy_shelf();
    return scored && failures.empty();
}

bool Profile::keep_score(const NotedGame& game) {
    const auto& [notes, replay] = game;
    if (!notes.by_hand || replay.practice || !ranked(replay.options) || replay.result.score <= 0) {
        return true;
    }

    const Score score{.table = table_for(replay.options),
                      .name = std::string(first_letters(settings.get().name, longest_name)),
                      .points = replay.result.score,
                      .stage = replay.result.stage,
                      .speed = notes.speed,
                      .game = notes.id,
                      .run = notes.run};
    scores.change([score](Scores& all) { all.add(score); });
    return scores.all_saved();
}

void Profile::tidy_shelf() {
    // Without the scores there is no telling which replays hold one.
    if (scores.reload()) {
        // What has been set aside may yet be mended.
        replays->tidy([scoring = scoring_games(),
                       set_aside = scores.file().text_set_aside()](const std::string& game) {
            return scoring.contains(game) || set_aside.find(game) != std::string::npos;
        });
    }
}

std::vector<NotedGame> Profile::recover_games() {
    std::vector<NotedGame> recovered;
    for (const auto& journal : unfinished->orphans()) {
        try {
            NotedGame game = unfinished->read(*journal);
            if (!keep_game(game)) {
                continue;
            }
            journal->remove();
            if (game.replay.result.ticks > 0) {
                recovered.push_back(std::move(game));
            }
        } catch (const FileError& error) {
            notify(std::string("Cannot recover a game. ") + error.what());
        }
    }
    return recovered;
}

std::vector<std::string> Profile::left_runs() const {
    return unfinished->runs();
}

std::set<std::string> Profile::scoring_games() const {
    std::set<std::string> games;
    for (const Score& score : scores.get().all()) {
        games.insert(score.game);
    }
    return games;
}

}  // namespace starsweep
