#include "starsweep/files/replay_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/files/io/bytes.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/ship.hpp"

#include "replay/replay_parts.hpp"

namespace starsweep {
namespace {

constexpr std::string_view signature = "STARSWEEP REPLAY";
constexpr int replay_version = 2;
constexpr int most_stages = 16;
constexpr std::size_t longest_header = 1024;
constexpr std::size_t longest_kind_name = 200;
constexpr std::size_t seal_size = 8;  // the length of the file, and a checksum of it

void write_start(ByteWriter& out, const Start& start) {
    const RunStats& stats = start.stats;
    out.numbers(start.place.stage, start.place.phase, start.score, start.continues, start.run);
    out.numbers(stats.enemies, stats.kills, stats.best_chain, stats.grazes, stats.deaths);
    for (const Kit& kit : start.kits) {
        out.numbers(kit.lives, kit.power, kit.bombs);
    }
}

Start read_start(ByteReader& in) {
    Start start;
    start.place.stage = in.number("the first stage", most_stages);
    start.place.phase = in.number("the first phase", most_counted);
    start.score = in.number("the starting score", most_starting_score);
    start.continues = in.number("the number of continues", most_counted);
    start.run = in.number("the run", most_runs);

    RunStats& stats = start.stats;
    for (int* figure :
         {&stats.enemies, &stats.kills, &stats.best_chain, &stats.grazes, &stats.deaths}) {
        *figure = in.number("a figure", most_counted);
    }
    for (Kit& kit : start.kits) {
        kit.lives = in.number("a player's lives", most_counted);
        kit.power = in.number("a player's power", max_power);
        kit.bombs = in.number("a player's bombs", max_bombs);
        if (kit.power == 0 || start.place.stage == 0) {
            in.fail("stages and power are counted from 1");
        }
    }
    return start;
}

void write_header(ByteWriter& out, const Replay& replay) {
    const GameOptions& options = replay.options;

    out.text(options.mode->name);
    for (const Ship* ship : options.ships) {
        out.text(ship != nullptr ? ship->name : "");
    }
    out.numbers(replay.rules, options.seed, options.lives, options.pure, options.difficulty,
                options.players, options.chosen_stage, options.daily, replay.practice);
    write_start(out, options.start);
    write_result(out, replay.result);
}

template <class Kind>
const Kind* named(const ByteReader& in, std::string_view what, std::string_view name,
                  std::span<const Kind* const> kinds) {
    const auto known = std::ranges::find(kinds, name, &Kind::name);
    if (known == kinds.end()) {
        in.fail(fmt::format("this Starsweep has no {} {}", what, in_quotes(name)));
    }
    return *known;
}

Replay read_header(ByteReader& in, Modes modes) {
    Replay replay;
    GameOptions& options = replay.options;

    options.mode = named(in, "mode", in.text("the mode", longest_kind_name), modes);
    for (const Ship*& ship : options.ships) {
        if (const std::string_view name = in.text("the ship", longest_kind_name); !name.empty()) {
            ship = named(in, "ship", name, all_ships());
        }
    }
    replay.rules = in.number<int>("the rules version");
    options.seed = in.number<std::uint64_t>("the seed");
    options.lives = in.number("the number of lives", max_lives);
    options.pure = in.number("the pure flag", options.mode->has_pure);
    options.difficulty = in.number("the difficulty", Difficulty::expert);
    options.players = in.number("the number of players", options.mode->most_players);
    options.chosen_stage = in.number("the chosen stage flag", options.mode->has_progress);
    options.daily = in.number("the daily flag", options.mode->has_daily);
    replay.practice = in.number<bool>("the practice flag");
    options.start = read_start(in);
    if (options.start != Start{} && !options.mode->has_progress) {
        in.fail("this mode always begins at the beginning");
    }
    if (options.players == 0) {
        in.fail("a game needs a player");
    }

    replay.result = read_result(in);
    return replay;
}

void write_stages(ByteWriter& out, const Stages& stages) {
    out.number(stages.size());
    for (const auto& stage : stages) {
        out.text(stage->source.file);
        out.text(stage->source.text);
        out.number(stage->source.images.size());
        for (const auto& [name, bytes] : stage->source.images) {
            out.text(name);
            out.text(bytes);
        }
    }
}

Stages read_stages(ByteReader& in, const GameOptions& options) {
    Stages stages;
    for (auto left = in.number("the number of stages", options.mode->has_stages ? most_stages : 0);
         left > 0; --left) {
        StageSource source{std::string(in.text("a stage's name", 255)),
                           std::string(in.text("a stage", stage_size_limit))};
        for (auto images = in.number("the number of images", max_stage_images); images > 0;
             --images) {
            const std::string name(in.text("an image's name", 4096));
            source.images[name] = in.text("an image", image_size_limit);
        }

        try {
            stages.push_back(parse_stage(source, options.difficulty));
        } catch (const FileError& error) {
            in.fail("a stage that it carries cannot be played: " + in_quotes(error.what(), 160));
        }
    }

    if (stages.empty() && options.mode->has_stages) {
        in.fail("it carries no stage");
    }
    if (!stages.empty() && options.start.place.phase > std::ssize(boss_phases(*stages.front()))) {
        in.fail("it begins at a phase that its stage does not have");
    }
    return stages;
}

// Checks the signature and the version, and returns a reader that stands at the seal.
ByteReader open_bytes(std::string_view bytes, const std::string& file) {
    if (!is_replay(bytes)) {
        throw FileError(file, signature.starts_with(bytes) ? "this replay is cut short"
                                                           : "this is not a Starsweep replay");
    }

    ByteReader in(bytes, signature.size(), file);
    const int version = in.number<int>("the version");
    if (version > replay_version) {
        throw NewerFile(file, version, replay_version);
    }
    if (version < replay_version) {
        throw FileError(file, fmt::format("this is a version {} replay, from before the format was "
                                          "settled, and cannot be played",
                                          version));
    }
    return in;
}

}  // namespace

bool is_replay(std::string_view bytes) {
    return bytes.starts_with(signature);
}

std::string encode_replay(const Replay& replay) {
    ByteWriter body;
    write_header(body, replay);
    write_stages(body, replay.options.stages);

    write_changes(body, replay.tape.changes(), replay.options.players);
    for (const std::uint32_t checksum : replay.checksums) {
        body.word(checksum);
    }

    return sealed_replay(body.bytes());
}

std::string sealed_replay(const std::string& body) {
    ByteWriter front;
    front.number(replay_version);
    front.word(static_cast<std::uint32_t>(body.size()));
    front.word(seal_of(body));
    return std::string(signature) + front.bytes() + body;
}

Replay decode_replay(std::string_view bytes, const std::string& file, Modes modes) {
    ByteReader in = open_bytes(bytes, file);
    if (in.remaining() < seal_size) {
        throw FileError(file, "this replay is cut short");
    }

    const std::size_t length = in.word();
    const std::uint32_t seal = in.word();
    if (in.remaining() < length) {
        throw FileError(file, fmt::format("this replay is cut short: its last {} bytes are missing",
                                          length - in.remaining()));
    }
    if (in.remaining() > length || seal != seal_of(bytes.substr(bytes.size() - length))) {
        throw FileError(file, "this replay is damaged: its bytes are not those that were saved");
    }

    Replay replay = read_header(in, modes);
    replay.options.stages = read_stages(in, replay.options);
    read_changes(in, replay);
    read_checksums(in, replay);

    if (in.remaining() > 0) {
        in.fail("there is more after its end");
    }
    return replay;
}

Replay decode_replay_header(std::string_view bytes, const std::string& file, Modes modes) {
    ByteReader in = open_bytes(bytes, file);
    in.word();
    in.word();
    return read_header(in, modes);
}

Replay load_replay(const std::filesystem::path& path, Modes modes) {
    // A film that is opened by mistake is not read to its end.
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        open_bytes(read_start_of_file(path, longest_header), path.string());
    }
    return decode_replay(read_file(path, replay_size_limit), path.string(), modes);
}

Replay peek_replay(const std::filesystem::path& path) {
    return decode_replay_header(read_start_of_file(path, longest_header), path.string());
}

}  // namespace starsweep
