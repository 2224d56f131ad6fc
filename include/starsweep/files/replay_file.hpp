// Replays to and from bytes. docs/files.md describes the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/game/replay.hpp"

namespace starsweep {

constexpr int replay_version = 3;

/// More than the longest recording takes, with the largest stages.
constexpr std::size_t replay_size_limit = 1024 * mebibyte;

/// Whether the bytes begin as a replay does.
bool is_replay(std::string_view bytes);

std::string encode_replay(const Replay& replay);

/// The steps of that, for a fuzzer to come between. The bulk is all that is compressed.
std::string bulk_of(const Replay& replay);
std::string encode_replay(const Replay& replay, std::string_view bulk);

/// The last step puts the signature, version, length and checksum before the bytes.
std::string sealed_replay(const std::string& body, int version = replay_version);

// Each of these throws a `FileError` that says what is wrong. The game must be of one of
// the modes.

Replay decode_replay(std::string_view bytes, const std::string& file, Modes modes = all_modes());
Replay load_replay(const std::filesystem::path& path, Modes modes = all_modes());

/// Only the options and the result, from the first few bytes: quick enough for a long list.
Replay decode_replay_header(std::string_view bytes, const std::string& file,
                            Modes modes = all_modes());

}  // namespace starsweep
