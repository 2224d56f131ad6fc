#include "starsweep/files/replay_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "starsweep/files/io/bytes.hpp"
#include "starsweep/files/io/document.hpp"
#include "starsweep/game/ship.hpp"

#include "replay/cargo.hpp"
#include "replay/compression.hpp"
#include "replay/replay_parts.hpp"
#include "replay/version_2.hpp"

namespace starsweep {
namespace {

constexpr std::string_view signature = "STARSWEEP REPLAY";
constexpr int oldest_version = 2;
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
    start.place.stage = in.number("the first stage", static_cast<int>(most_stages));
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
    out.numbers(options.seed, options.lives, options.pure, options.difficulty, options.players,
                options.chosen_stage, options.daily, replay.practice);
    write_start(out, options.start);
    write_result(out, replay.result);
    out.numbers(replay.old_result);
}

struct Header {
    Replay replay;
    PerPlayer<std::string> ship_names;
};

// The ships are today's of those names, if there are any, until the rest has been read.
Header read_header(ByteReader& in, int version, Modes modes) {
    Header header;
    Replay& replay = header.replay;
    GameOptions& options = replay.options;

    options.mode = named(in, "mode", in.text("the mode", longest_kind_name), modes);
    for (std::size_t player = 0; player < max_players; ++player) {
        header.ship_names[player] = in.text("the ship", longest_kind_name);
        const auto ship = std::ranges::find(all_ships(), header.ship_names[player], &Ship::name);
        options.ships[player] = ship != all_ships().end() ? *ship : nullptr;
    }
    if (version == oldest_version) {
        in.number<int>("the rules version");
    }
    options.seed = in.number<std::uint64_t>("the seed");
    options.lives = in.number("the number of lives", max_lives);
    options.pure = in.number("the pure flag", options.mode->offers(Choice::pure));
    options.difficulty = in.number("the difficulty", Difficulty::expert);
    options.players = in.number("the number of players", options.mode->most_players);
    options.chosen_stage = in.number("the chosen stage flag", options.mode->offers(Choice::stage));
    options.daily = in.number("the daily flag", options.mode->offers(Choice::daily));
    replay.practice = in.number<bool>("the practice flag");
    options.start = read_start(in);
    if (options.start != Start{} && !options.mode->offers(Choice::stage)) {
        in.fail("this mode always begins at the beginning");
    }
    if (options.players == 0) {
        in.fail("a game needs a player");
    }

    replay.result = read_result(in);
    replay.old_result = version == oldest_version || in.number<bool>("the old result flag");
    return header;
}

void require_end(const ByteReader& in) {
    if (in.remaining() > 0) {
        in.fail("there is more after its end");
    }
}

void read_bulk(ByteReader in, Replay& replay) {
    if (replay.options.mode->offers(Choice::ship)) {
        read_cargo(in, replay.options);
    }
    read_changes(in, replay);
    read_checksums(in, replay);
    require_end(in);
}

void check_start(const ByteReader& in, const GameOptions& options) {
    const Stages& stages = options.stages;
    if (stages.empty() && options.mode->offers(Choice::ship)) {
        in.fail("it carries no stage");
    }
    if (!stages.empty() && options.start.place.phase > std::ssize(boss_phases(*stages.front()))) {
        in.fail("it begins at a phase that its stage does not have");
    }
}

// Checks the signature and the version, and returns that with a reader that stands at the seal.
std::pair<ByteReader, int> open_bytes(std::string_view bytes, const std::string& file) {
    if (!is_replay(bytes)) {
        throw FileError(file, signature.starts_with(bytes) ? "this replay is cut short"
                                                           : "this is not a Starsweep replay");
    }

    ByteReader in(bytes, signature.size(), file);
    const int version = in.number<int>("the version");
    if (version > replay_version) {
        throw NewerFile(file, version, replay_version);
    }
    if (version < oldest_version) {
        throw FileError(file, fmt::format("this is a version {} replay, from before the format was "
                                          "settled, and cannot be played",
                                          version));
    }
    return {in, version};
}

}  // namespace

bool is_replay(std::string_view bytes) {
    return bytes.starts_with(signature);
}

std::string bulk_of(const Replay& replay) {
    ByteWriter out;
    if (replay.options.mode->offers(Choice::ship)) {
        write_cargo(out, replay.options);
    }
    write_changes(out, replay.tape.changes(), replay.options.players);
    for (const std::uint32_t each_second : replay.checksums) {
        out.word(each_second);
    }
    return out.bytes();
}

std::string encode_replay(const Replay& replay) {
    return encode_replay(replay, bulk_of(replay));
}

std::string encode_replay(const Replay& replay, std::string_view bulk) {
    ByteWriter body;
    write_header(body, replay);
    write_compressed(body, bulk);
    return sealed_replay(body.bytes());
}

std::string sealed_replay(const std::string& body, int version) {
    ByteWriter front;
    front.numbers(version);
    front.word(static_cast<std::uint32_t>(body.size()));
    front.word(seal_of(body));
    return std::string(signature) + front.bytes() + body;
}

Replay decode_replay(std::string_view bytes, const std::string& file, Modes modes) {
    auto [in, version] = open_bytes(bytes, file);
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

    auto [replay, ship_names] = read_header(in, version, modes);
    if (version == oldest_version) {
        read_version_2(in, replay, ship_names);
    } else {
        read_bulk({read_compressed(in, replay_size_limit), 0, file}, replay);
    }

    require_end(in);
    check_start(in, replay.options);
    return std::move(replay);
}

Replay decode_replay_header(std::string_view bytes, const std::string& file, Modes modes) {
    auto [in, version] = open_bytes(bytes, file);
    in.word();
    in.word();
    return read_header(in, version, modes).replay;
}

Replay load_replay(const std::filesystem::path& path, Modes modes) {
    // A film that is opened by mistake is not read to its end.
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        open_bytes(read_start_of_file(path, longest_header), path.string());
    }
    return decode_replay(read_file(path, replay_size_limit), path.string(), modes);
}

}  // namespace starsweep
