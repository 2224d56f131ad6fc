#include "starsweep/screens/menus/own_stages.hpp"

#include "starsweep/files/stage_file.hpp"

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

}  // namespace starsweep
