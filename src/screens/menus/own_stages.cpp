#include "starsweep/screens/menus/own_stages.hpp"

#include "starsweep/game/stage/resume_points.hpp"

namespace starsweep {

OwnStages::OwnStages(const Context& context) {
    if (context.profile.folder) {
        files_ = stage_files_in(*context.profile.folder / "stages");
    }
}

const std::string& OwnStages::title(std::size_t index) {
    if (!titles_.contains(index)) {
        titles_[index] = stage_title(files_[index]);
    }
    return titles_[index];
}

int OwnStages::power(std::size_t index) const {
    int power = 1;
    Problems told_on_starting;
    noting(told_on_starting, [&] { power = load_stage(files_[index], Difficulty::normal)->power; });
    return power;
}

bool OwnStages::load(std::size_t index, Context& context, GameOptions& game) const {
    try {
        game.stages = {load_stage(files_[index], game.difficulty, context.host.image_check())};
        game.chosen_stage = true;
        game.start = fresh_start(game, {});
        return true;
    } catch (const FileError& error) {
        const std::string faults = error.what();
        context.play("menu-denied");
        context.notices.warn(faults.substr(0, faults.find('\n')));
        return false;
    }
}

}  // namespace starsweep
