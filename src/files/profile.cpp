#include "starsweep/files/profile.hpp"

#include "starsweep/game/checkpoints.hpp"

namespace starsweep {

Profile::Profile(std::optional<std::filesystem::path> data_folder, const ButtonNames& buttons,
                 Notify notify, Modes modes)
    : folder(std::move(data_folder)),
      settings(
          {folder, "settings.toml", settings_version, notify},
          [buttons](const Value& document, Problems& problems) {
              return read_settings(document, buttons, problems);
          },
          write_settings),
      joysticks({folder, "joysticks.toml", joystick_maps_version, notify}, read_joystick_maps,
                write_joystick_maps),
      scores({folder, "scores.toml", scores_version, notify}, read_scores, write_scores),
      progress({folder, "progress.toml", progress_version, notify}, read_progress, write_progress),
      notify_(std::move(notify)) {
    if (folder) {
        replays.emplace(*folder / "replays", modes);
    }
}

void Profile::check_saving() const {
    if (!folder) {
        notify_(no_folder_message);
        return;
    }

    try {
        const FolderLock lock(*folder);
        require_writable(*folder);
    } catch (const FileError& error) {
        notify_(std::string("Cannot save. ") + error.what());
    }
}

void Profile::keep_game(const std::string& id, const Replay& replay, bool played_by_hand,
                        int speed) {
    const Result& result = replay.result;

    // The score first, since that is what a player would most hate to lose.
    if (played_by_hand && !replay.practice && ranked(replay.options) && result.score > 0) {
        const Score score{table_for(replay.options),
                          settings.get().name,
                          result.score,
                          result.stage,
                          speed,
                          id,
                          replay.options.mode->has_progress ? run_of(replay.options) : 0};
        scores.change([score](Scores& all) { all.add(score); });
    }
    if (result.ticks > 0) {
        keep_replay(id, replay);
    }
}

void Profile::keep_replay(const std::string& id, const Replay& replay) {
    if (!replays) {
        return;
    }

    try {
        replays->save(id, replay);
    } catch (const FileError& error) {
        notify_(std::string("Cannot save the replay. ") + error.what());
    }

    // Without the scores there is no telling which replays hold one.
    if (scores.reload()) {
        // What has been set aside may yet be mended.
        const auto wanted = [scoring = scoring_games(),
                             set_aside = scores.file().text_set_aside()](const std::string& game) {
            return scoring.contains(game) || set_aside.find(game) != std::string::npos;
        };

        // It plays each old replay before throwing it away, which for a campaign takes a second.
        finish_tidying();
        tidying_ =
            std::async(std::launch::async, [shelf = *replays, wanted] { shelf.tidy(wanted); });
    }
}

void Profile::finish_tidying() const {
    if (tidying_.valid()) {
        tidying_.wait();
    }
}

std::set<std::string> Profile::scoring_games() const {
    std::set<std::string> games;
    for (const Score& score : scores.get().all()) {
        games.insert(score.game);
    }
    return games;
}

}  // namespace starsweep
