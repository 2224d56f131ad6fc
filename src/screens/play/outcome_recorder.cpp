#include "starsweep/screens/play/outcome_recorder.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <variant>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/profile/game_id.hpp"
#include "starsweep/files/profile/scores.hpp"
#include "starsweep/files/replay/journal.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/choices.hpp"
#include "starsweep/game/session.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/game/stage/stage_plan.hpp"
#include "starsweep/screens/play/next_game.hpp"
#include "starsweep/screens/play/play_options.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/effects/effect.hpp"

namespace starsweep {
namespace {

GameNotes notes_for(const Context& context, const Session& session, const PlayOptions& options) {
    const GameOptions& game = session.options();
    GameNotes notes{.id = game_id(context.host.timestamp(), context.host.fresh_seed()),
                    .by_hand = !options.driver,
                    .speed = options.speed};

    notes.resumable = game.mode->offers(Choice::ship) && notes.by_hand && !session.practice() &&
                      context.has_title;
    if (game.mode->offers(Choice::stage)) {
        notes.run = game.start.run != 0 ? game.start.run : run_numbered(context.host.fresh_seed());
    }
    return options.taken_up.value_or(notes);
}

bool is_save_point(const Effect& effect) {
    return std::holds_alternative<SavePoint>(effect.what);
}

}  // namespace

OutcomeRecorder::OutcomeRecorder(Context& context, const Session& session, PlayOptions& options)
    : context_(context),
      session_(session),
      replay_file_(options.record),
      best_(context.profile.scores.get().best(table_for(session.options()))),
      keeper_(context.profile, session, notes_for(context, session, options),
              std::move(options.journal)) {}

void OutcomeRecorder::on_new_tick(std::span<const Effect> effects) {
    keeper_.follow(context_.settings().game_speed);

    // Or else a run that is cut off now would be taken up from before what it has earned.
    if (std::ranges::any_of(effects, is_save_point)) {
        save_now();
    }
}

void OutcomeRecorder::update(Duration elapsed) {
    keeper_.pass(elapsed);
    if (over_for_good(session_)) {
        conclude();
    }
}

void OutcomeRecorder::conclude() {
    if (keeper_.finished()) {
        return;
    }
    keeper_.put_away();

    if (session_.world().state().overflowed) {
        context_.notices.warn(overflow_message());
    }
    if (replay_file_) {
        write_file(*replay_file_, encode_replay(session_.replay()));
    }
}

bool OutcomeRecorder::new_best() const {
    return notes().by_hand && !session_.practice() && ranked(session_.options()) &&
           session_.world().score() > best_;
}

}  // namespace starsweep
