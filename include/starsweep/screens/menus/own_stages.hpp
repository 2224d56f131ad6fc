// The stages that a player has put in their data folder.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "starsweep/screens/shell/context.hpp"

namespace starsweep {

class OwnStages {
public:
    explicit OwnStages(const Context& context);

    std::size_t count() const { return files_.size(); }

    /// Only the one that is asked for is opened, however many there are.
    const std::string& title(std::size_t index);

    /// The power at which it begins; 1 if it cannot be read.
    int power(std::size_t index) const;

    const std::filesystem::path& file(std::size_t index) const { return files_[index]; }

private:
    std::vector<std::filesystem::path> files_;
    std::map<std::size_t, std::string> titles_;
};

}  // namespace starsweep
