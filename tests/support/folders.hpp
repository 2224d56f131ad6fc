// Files and folders for tests.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace starsweep {

const std::filesystem::path source_folder = STARSWEEP_SOURCE;

/// An empty folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Makes a file in it, and returns its path.
    std::filesystem::path write(const std::string& name, const std::string& contents) const;

private:
    std::filesystem::path path_;
};

std::string contents_of(const std::filesystem::path& file);

/// The files with an ending, anywhere under a folder, in order.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::string& ending);

/// The message of what `act` throws, or "nothing thrown".
std::string error_of(const std::function<void()>& act);

/// How many times its usual length a long test should be: STARSWEEP_SOAK, or 1.
int soak_factor();

}  // namespace starsweep
