#include "starsweep/files/profile/game_keeper.hpp"

#include <algorithm>
#include <utility>

namespace starsweep {

GameKeeper::GameKeeper(Profile& profile, const Session& session, GameNotes notes,
                       std::shared_ptr<JournalFile> journal)
    : profile_(profile),
      session_(session),
      notes_(std::move(notes)),
      progress_(profile.progress, session.options(), notes_.by_hand && !session.practice()),
      journal_(std::move(journal)),
      tick_(session.world().tick()) {
    begin_journal();
}

void GameKeeper::follow(int speed) {
    const Ticks before = std::exchange(tick_, session_.world().tick());
    unwritten_from_ = std::min({before, tick_, unwritten_from_.value_or(before)});

    notes_.speed = std::min(notes_.speed, speed);
    progress_.follow(session_.world(), notes_);
}

void GameKeeper::pass(Duration elapsed) {
    since_written_ += elapsed;
    if (since_written_ >= journal_interval) {
        write_journal();
    }
}

void GameKeeper::write_journal() {
    since_written_ = {};
    const auto from = std::exchange(unwritten_from_, std::nullopt);
    if (!from || finished_) {
        return;
    }

    if (journal_sound_) {
        Problems failures;
        noting(failures, [&] { journal_->add(journal_entry(notes_, session_, *from)); });
        journal_sound_ = failures.empty();
    }

    // Nothing can follow an entry that was only half written.
    if (!journal_sound_) {
        begin_journal();
    }
}

void GameKeeper::begin_journal() {
    try {
        journal_ = journal_ ? journal_ : profile_.unfinished->journal_of(notes_.id);
        journal_->begin({notes_, session_.replay()});
        journal_sound_ = true;
    } catch (const FileError& error) {
        if (!std::exchange(warned_, true)) {
            profile_.notify(std::string("Cannot save this game as it goes. ") + error.what());
        }
    }
}

void GameKeeper::put_away() {
    write_journal();
    if (std::exchange(finished_, true)) {
        return;
    }

    // If anything could not be kept the journal stays, and the next launch tries again.
    if (profile_.keep_game({notes_, session_.replay()}) && journal_) {
        journal_->remove();
    }
    journal_.reset();
}

void GameKeeper::discard() {
    if (!std::exchange(finished_, true) && journal_) {
        journal_->remove();
    }
}

}  // namespace starsweep
