#include "starsweep/files/report.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "starsweep/core/utf8.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/messages.hpp"
#include "starsweep/game/power_up.hpp"

namespace starsweep {
namespace {

// In quotes. A name that a terminal would obey is spelt wholly in ASCII.
std::string json_string(std::string_view name) {
    constexpr int on_one_line = -1;
    const bool ascii_only = printable(name) != name;
    return nlohmann::json(well_formed(name)).dump(on_one_line, ' ', ascii_only);
}

std::string kind_field(std::string_view name) {
    return fmt::format(R"("kind":{},)", json_string(name));
}

std::string slot_fields(const Enemy& enemy) {
    return fmt::format(R"("column":{},"row":{},)", enemy.slot().column, enemy.slot().row);
}

long long whole_milliseconds(Ticks ticks) {
    return std::llround(in_seconds(ticks) * 1000);
}

// To the millisecond, with at least one decimal: "5.0", "19.567".
std::string seconds_text(Ticks ticks) {
    const std::string text = fmt::format("{:.3f}", in_seconds(ticks));
    return text.substr(0, std::max(text.find_last_not_of('0') + 1, text.size() - 2));
}

}  // namespace

std::string result_line(const GameOptions& options, const Result& result) {
    return fmt::format(
        R"({{"mode":{},"outcome":"{}","seconds":{},"score":{},"lives":{},"deaths":{},)"
        R"("stage":{},"peak_objects":{},"hash":"{:016x}"}})",
        json_string(options.mode->name), name_of(result.outcome), seconds_text(result.ticks),
        result.score, result.lives, result.deaths, result.stage, result.peak_objects,
        result.checksum);
}

EventLog::EventLog(World& world, std::ostream& out)
    : world_(world), out_(out), listening_(world.events()) {
    listening_.on<LaserFired>([this](const auto&) { print("shot"); });
    listening_.on<EnemyKilled>(
        [this](const auto& kill) { print("kill", slot_fields(kill.enemy)); });
    listening_.on<EnemyRammed>([this](const auto& ram) { print("ram", slot_fields(ram.enemy)); });
    listening_.on<BulletFired>([this](const auto&) { print("enemy_shot"); });
    listening_.on<HeroShot>([this](const auto&) { print("hit"); });
    listening_.on<HeroHurt>([this](const auto&) { print("death"); });
    listening_.on<BombDropped>([this](const auto&) { print("bomb"); });
    listening_.on<PointScored>([this](const auto&) { print("point"); });
    listening_.on<LifeLost>([this](const auto&) { print("death"); });
    listening_.on<HeroRescued>([this](const auto&) { print("rescue"); });
    listening_.on<UpgradeChosen>(
        [this](const auto& choice) { print("upgrade", kind_field(choice.upgrade.name)); });
    listening_.on<StageCleared>([this](const auto&) { print("clear"); });
    listening_.on<PhaseEnded>(
        [this](const auto& end) { print("phase", fmt::format(R"("beaten":{},)", end.beaten)); });
    listening_.on<GameEnded>([this](const auto&) { print(name_of(world_.outcome())); });

    listening_.on<PowerUpCollected>(
        [this](const auto& caught) { print("power_up", kind_field(caught.power_up.kind().name)); });
    listening_.on<StageBegan>([this](const auto&) {
        print("wave", fmt::format(R"("stage":{},)", world_.stage().number));
    });
}

void EventLog::print(std::string_view event, std::string_view fields) const {
    out_ << fmt::format(R"({{"ms":{},"event":"{}",{}"score":{},"lives":{}}})",
                        whole_milliseconds(world_.tick()), event, fields, world_.score(),
                        world_.lives())
         << '\n';
}

}  // namespace starsweep
