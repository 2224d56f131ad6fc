// Stage files. docs/stage-reference.md describes the format.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/stage/difficulty.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep {

constexpr std::size_t stage_size_limit = 1 * mebibyte;

/// Decodes a picture, and throws if it cannot. Only `platform` can do that, so it is passed in.
using ImageCheck = std::function<void(std::string_view bytes)>;

// Each of these checks the stage at every difficulty. If anything is wrong it throws one
// `FileError`, with a line for each fault.

SharedStage load_stage(const std::filesystem::path& file, Difficulty difficulty,
                       const ImageCheck& check = {});

/// From memory alone: it opens no file.
SharedStage parse_stage(const StageSource& source, Difficulty difficulty);

/// The stages that come with the game, in order. Throws a `BrokenAsset`.
Stages load_campaign(const std::filesystem::path& assets, Difficulty difficulty);

/// The same game, begun afresh with today's stages, ships and rules.
GameOptions with_todays_campaign(GameOptions game, const std::filesystem::path& assets);

/// The name that a stage gives itself or, failing that, its file's.
std::string stage_title(const std::filesystem::path& file);

/// The stage files in a folder and in the folders directly inside it, in the order of their names.
std::vector<std::filesystem::path> stage_files_in(const std::filesystem::path& folder);

}  // namespace starsweep
