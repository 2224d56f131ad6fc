#include "version_2.hpp"

#include <algorithm>

#include "starsweep/core/utf8.hpp"
#include "starsweep/files/stage_file.hpp"

#include "content/pack.hpp"
#include "replay_parts.hpp"

namespace starsweep {
namespace {

const Pack& pack_of_0_1_0() {
    static const Pack pack =
        read_pack(released_pack_files(), read_content(released_pack_files(), StageOrigin::replay),
                  StageOrigin::replay);
    return pack;
}

// 0.1.0 typed a story at 36 letters a second.
std::optional<Ticks> old_story_time(const std::vector<std::string>& story) {
    Ticks letters = 0;
    for (const std::string& line : story) {
        letters += std::ssize(letters_of(line));
    }
    return story.empty() ? std::nullopt : std::optional(seconds(letters) / 36);
}

SharedStage read_old_stage(ByteReader& in, Difficulty difficulty) {
    StageSource source{std::string(in.text("a stage's name", 255)),
                       std::string(in.text("a stage", stage_size_limit))};
    for (auto left = in.number("the number of images", max_stage_images); left > 0; --left) {
        const std::string name(in.text("an image's name", 4096));
        source.images[name] = in.text("an image", image_size_limit);
    }

    try {
        StagePlan plan = read_stage_source(source, pack_of_0_1_0(),
                                           {difficulty, StageOrigin::replay}, images_in(source));
        plan.story_time = old_story_time(plan.story);
        return std::make_shared<const StagePlan>(std::move(plan));
    } catch (const FileError& error) {
        in.fail("a stage that it carries cannot be played: " + in_quotes(error.what(), 160));
    }
}

// Nothing else ends a game with ships to spare.
bool was_stopped(const Result& result) {
    return result.outcome == Outcome::lost && result.lives > 0;
}

void add_old_content(ByteReader& in, Replay& replay, const PerPlayer<std::string>& ship_names) {
    const auto content = std::make_shared<Content>(*pack_of_0_1_0().content);
    content->rules.limit_counts_decorations = was_stopped(replay.result);
    replay.options.content = content;

    for (std::size_t player = 0; player < max_players; ++player) {
        replay.options.ships[player] =
            ship_names[player].empty()
                ? nullptr
                : named<Ship>(in, "ship", ship_names[player], content->ships);
    }
}

}  // namespace

void read_version_2(ByteReader& in, Replay& replay, const PerPlayer<std::string>& ship_names) {
    const bool has_stages = replay.options.mode->offers(Choice::ship);
    if (has_stages) {
        add_old_content(in, replay, ship_names);
    }
    for (auto left = in.number("the number of stages", has_stages ? most_stages : 0); left > 0;
         --left) {
        replay.options.stages.push_back(read_old_stage(in, replay.options.difficulty));
    }

    read_changes(in, replay);
    read_checksums(in, replay);
    std::ranges::fill(replay.checksums, 0);
}

}  // namespace starsweep
