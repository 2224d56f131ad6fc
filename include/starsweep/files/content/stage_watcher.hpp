// Notices when a stage file or one of its pictures is saved.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "starsweep/files/stage_file.hpp"

namespace starsweep {

class StageWatcher {
public:
    StageWatcher(std::filesystem::path file, SharedStage loaded, Difficulty difficulty,
                 ImageCheck check);

    /// The stage, if it has changed and is sound. Otherwise null.
    SharedStage poll();

    /// What is wrong with the file as it now stands, or nothing.
    const std::string& error() const { return error_; }

private:
    std::vector<std::filesystem::file_time_type> times_saved() const;
    void check_once(std::string_view picture);

    std::filesystem::path file_;
    SharedStage last_good_;
    Difficulty difficulty_;
    ImageCheck check_;
    std::vector<std::filesystem::file_time_type> seen_;
    std::string error_;

    // What is wrong with each picture that has been checked, or nothing, by the hash of its bytes.
    std::map<std::size_t, std::string> verdicts_;
};

}  // namespace starsweep
