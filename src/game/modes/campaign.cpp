// The campaign: stages of waves and bosses, read from files.
#include "starsweep/core/event_emitter.hpp"
#include "starsweep/engine/world.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/mode.hpp"
#include "starsweep/game/modes/campaign/debriefing.hpp"
#include "starsweep/game/stage/director.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/game/stage/stage_mode_setup.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

namespace starsweep::modes {
namespace {

void begin(World& world, const GameOptions& options, int number, int phase) {
    const SharedStage& plan = stage_numbered(options, number);
    const int last = options.chosen_stage
                         ? 0
                         : options.start.place.stage + static_cast<int>(options.stages.size()) - 1;

    begin_stage(world, Director(plan, base_scaling(options), phase), *plan,
                {.number = number, .last = last, .unit = "STAGE"});
}

void move_on_after_debriefing(World& world, const GameOptions& options) {
    Debriefing* debriefing = world.first<Debriefing>();
    if (debriefing == nullptr || world.tick() < debriefing->ends()) {
        return;
    }

    const int next = world.stage().number + 1;
    if (next - options.start.place.stage == std::ssize(options.stages)) {
        world.finish(Outcome::won);
    } else {
        debriefing->kill();
        begin(world, options, next, 0);
    }
}

void set_up(World& world, const GameOptions& options) {
    set_up_stage_mode(world, options);
    begin(world, options, options.start.place.stage, options.start.place.phase);

    EventEmitter& events = world.events();
    events.on<StageCleared>([&world](const StageCleared&) {
        world.spawn<Debriefing>(world.first<Director>()->plan(), content_of(world).rules,
                                world.tick());
    });
    events.on<KeyPressed>([&world](const KeyPressed& press) {
        if (Debriefing* debriefing = world.first<Debriefing>();
            debriefing != nullptr && press.key == Key::fire) {
            debriefing->hurry(world.tick());
        }
    });

    // This listener's copy of the stages keeps them alive for as long as the world is.
    events.on<TickEnded>(
        [&world, options](const TickEnded&) { move_on_after_debriefing(world, options); });
}

constexpr std::array<Tip, 5> tips{{
    {"bullet-orb", "Pink is deadly", "Guns glow pink before they fire, and beams mark their lane."},
    {"hero", "Guard your core", "Nothing else can be hit. Focus shows it, and slows you."},
    {"hud-bomb", "Bomb your way out",
     "It clears every bullet. Just after a hit, it saves the ship."},
    {"enemy-darter", "Keep the chain",
     "Kills under two seconds apart multiply your points. A near miss keeps it alive."},
    {"pickup-power", "Green is yours",
     "Pickups bring power, bombs, ships, a shield, rapid fire or a magnet."},
}};

}  // namespace

extern const Mode campaign{
    .name = "campaign",
    .title = "Campaign",
    .summary = "Six stages, from low orbit to the heart of a stolen star.",
    .tips = tips,
    .field = campaign_field,
    .choices = {Choice::difficulty, Choice::ship, Choice::stage},
    .most_players = 2,
    .set_up = set_up,
};

}  // namespace starsweep::modes
