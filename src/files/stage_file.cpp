#include "starsweep/files/stage_file.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/game/content/asset_names.hpp"

#include "content/pack.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t stage_version = 1;

// The line number in "file:line:column: cause".
int line_of(const std::string& problem, const std::string& file) {
    int line = 0;
    std::from_chars(problem.data() + std::min(file.size() + 1, problem.size()),
                    problem.data() + problem.size(), line);
    return line;
}

}  // namespace

StagePlan read_stage_source(StageSource source, const Pack& pack, const Reading& how,
                            const ImageLoader& load_image) {
    const Value document = Value::parse(source.text, source.file);
    check_version(document, source.file, stage_version);

    StagePlan plan;
    Faults faults;
    StageImages images(load_image);
    faults.gather([&] {
        for (const Difficulty level : all_difficulties) {
            const Reading reading{level, how.origin, pack.at(level).scaling};
            if (level == how.difficulty) {
                plan = read_stage(Table(document, reading, faults), pack, images);
            } else if (how.origin == StageOrigin::file) {
                read_stage(Table(document, reading, faults), pack, images);
            }
        }
    });

    const std::string file = printable(source.file);
    std::ranges::stable_sort(faults.found, {},
                             [&](const std::string& fault) { return line_of(fault, file); });
    faults.throw_if_any();

    source.images = images.used();
    plan.source = std::move(source);
    return plan;
}

ImageLoader images_in(const StageSource& source) {
    return [&source](const std::string& name) {
        const auto found = source.images.find(name);
        if (found == source.images.end()) {
            throw std::runtime_error("it is missing");
        }
        return found->second;
    };
}

SharedStage load_stage(const fs::path& file, Difficulty difficulty, const ImageCheck& check) {
    const auto load_image = [&](const std::string& name) {
        std::string bytes =
            read_file(file_inside(fs::absolute(file).parent_path(), name), image_size_limit);
        measure_image(bytes);
        if (check) {
            check(bytes);
        }
        return bytes;
    };

    return std::make_shared<const StagePlan>(
        read_stage_source({file.string(), read_file(file, stage_size_limit)}, shipped_pack(),
                          {difficulty}, load_image));
}

SharedStage parse_stage(const StageSource& source, Difficulty difficulty) {
    return std::make_shared<const StagePlan>(
        read_stage_source(source, shipped_pack(), {difficulty}, images_in(source)));
}

Stages load_campaign(const fs::path& assets, Difficulty difficulty) {
    Stages stages;
    try {
        for (const std::string_view name : stage_names()) {
            stages.push_back(
                load_stage(assets / "stages" / fmt::format("{}.toml", name), difficulty));
        }
    } catch (const FileError& cause) {
        throw BrokenAsset(cause);
    }
    return stages;
}

GameOptions with_todays_campaign(GameOptions game, const fs::path& assets) {
    for (const Ship*& ship : game.ships) {
        ship = ship != nullptr ? &shipped_ship_like(*ship) : nullptr;
    }
    game.content = nullptr;
    game.stages = load_campaign(assets, game.difficulty);
    game.start = {};
    return game;
}

std::string stage_title(const fs::path& file) {
    try {
        return Value::parse(read_file(file, stage_size_limit), file.string())
            .require("name")
            .text();
    } catch (const FileError&) {
        return file.stem().string();
    }
}

std::vector<fs::path> stage_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    const auto options = fs::directory_options::skip_permission_denied |
                         fs::directory_options::follow_directory_symlink;

    for (fs::recursive_directory_iterator entry(folder, options, error), end; entry != end;
         entry.increment(error)) {
        if (entry.depth() > 0) {
            entry.disable_recursion_pending();
        }
        if (same_name(entry->path().extension().string(), ".toml") &&
            entry->is_regular_file(error)) {
            files.push_back(entry->path());
        }
    }

    std::ranges::sort(files);
    return files;
}

}  // namespace starsweep
