#include "starsweep/files/replay/journal.hpp"

#include <algorithm>

#include "starsweep/files/io/document.hpp"
#include "starsweep/files/profile/settings.hpp"
#include "starsweep/files/replay_file.hpp"

#include "replay_parts.hpp"

namespace starsweep {
namespace {

constexpr std::string_view journal_signature = "STARSWEEP JOURNAL";
constexpr int journal_version = 1;
constexpr std::size_t longest_id = 100;

// Its length and its seal go before each part, so that one which was cut short is seen to be.
std::string sealed_part(const std::string& body) {
    ByteWriter front;
    front.word(static_cast<std::uint32_t>(body.size()));
    front.word(seal_of(body));
    return front.bytes() + body;
}

// The next part, if it is whole.
std::optional<std::string_view> next_part(ByteReader& in) {
    if (in.remaining() < 2 * sizeof(std::uint32_t)) {
        return std::nullopt;
    }
    const std::size_t length = in.word();
    const std::uint32_t seal = in.word();
    if (length == 0 || length > in.remaining()) {
        return std::nullopt;
    }
    const std::string_view body = in.take(length);
    return seal_of(body) == seal ? std::optional(body) : std::nullopt;
}

void write_notes(ByteWriter& out, const GameNotes& notes) {
    out.text(notes.id);
    out.numbers(notes.by_hand, notes.resumable, notes.speed, notes.run, notes.reached.stage,
                notes.reached.phase);
}

GameNotes read_notes(ByteReader& in) {
    GameNotes notes{
        .id = std::string(in.text("the game's name", longest_id)),
        .by_hand = in.number<bool>("the flag for play by hand"),
        .resumable = in.number<bool>("the resumable flag"),
        .speed = std::max(in.number("the speed", 100), slowest_game_speed),
        .run = in.number("the run", most_runs),
        .reached = {in.number("the stage", most_counted), in.number("the phase", most_counted)}};

    // It will name files.
    if (notes.id.empty() || notes.id.find_first_of("/\\.:") != std::string::npos) {
        in.fail("the game's name is not one that Starsweep gives");
    }
    return notes;
}

ByteReader open_journal(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(journal_signature)) {
        throw FileError(file, "this is not a Starsweep journal");
    }
    ByteReader in(bytes, journal_signature.size(), file);
    if (const int version = in.number<int>("the version"); version > journal_version) {
        throw NewerFile(file, version, journal_version);
    }
    return in;
}

void add_entry(ByteReader in, NotedGame& game) {
    Replay& replay = game.replay;
    game.notes = read_notes(in);
    const Ticks from = in.number("the start of an entry", replay.result.ticks);
    replay.result = read_result(in);
    if (replay.result.ticks < from) {
        in.fail("an entry ends before it begins");
    }

    replay.tape.forget_from(from);
    replay.checksums.resize(static_cast<std::size_t>(from / checksum_interval));
    read_changes(in, replay);
    read_checksums(in, replay);
}

}  // namespace

std::string journal_opening(const NotedGame& game) {
    ByteWriter version;
    version.number(journal_version);
    ByteWriter notes;
    write_notes(notes, game.notes);

    return std::string(journal_signature) + version.bytes() +
           sealed_part(notes.bytes() + encode_replay(game.replay));
}

std::string journal_entry(const GameNotes& notes, const Session& session, Ticks from) {
    ByteWriter out;
    write_notes(out, notes);
    out.numbers(from);
    write_result(out, result_of(session.world()));

    const std::span<const Tape::Change> changes = session.tape().changes();
    write_changes(out,
                  {std::ranges::lower_bound(changes, from, {}, &Tape::Change::tick), changes.end()},
                  session.options().players);
    for (const std::uint32_t checksum :
         session.checksums().subspan(static_cast<std::size_t>(from / checksum_interval))) {
        out.word(checksum);
    }
    return sealed_part(out.bytes());
}

NotedGame read_journal(std::string_view bytes, const std::string& file, Modes modes) {
    ByteReader in = open_journal(bytes, file);
    const auto whole_opening = next_part(in);
    if (!whole_opening) {
        throw FileError(file, "this journal is cut short or damaged");
    }

    ByteReader opening(*whole_opening, 0, file);
    NotedGame game{read_notes(opening),
                   decode_replay(opening.take(opening.remaining()), file, modes)};
    while (const auto entry = next_part(in)) {
        add_entry({*entry, 0, file}, game);
    }
    return game;
}

NotedGame peek_journal(std::string_view bytes, const std::string& file, Modes modes) {
    ByteReader in = open_journal(bytes, file);
    in.word();
    in.word();
    return {read_notes(in), decode_replay_header(in.take(in.remaining()), file, modes)};
}

}  // namespace starsweep
