#include "starsweep/files/profile/importing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "starsweep/files/io/names.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/files/stage_file.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t copied_size_limit = 2 * replay_size_limit;

bool ends_in(const fs::path& file, std::string_view ending) {
    return same_name(file.extension().string(), ending);
}

// A browser calls a second download of scores.toml "scores (1).toml".
bool is_saved_file(const fs::path& file, std::string_view name) {
    const std::string stem = file.stem().string();
    return ends_in(file, ".toml") && same_name(stem.substr(0, stem.find(" (")), name);
}

std::vector<fs::path> files_under(const fs::path& source) {
    std::error_code error;
    if (!fs::is_directory(source, error)) {
        return {source};
    }

    std::vector<fs::path> files;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator
             entry(source, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
        if (++seen > most_files_imported) {
            throw FileError(source.string(), fmt::format("it holds more than the limit of {} files",
                                                         most_files_imported));
        }
        if (entry->is_regular_file(error)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

// One from a data folder keeps its place. Any other gets a folder, so that its pictures are its
// own.
fs::path folder_for_stage(const fs::path& file) {
    const fs::path home = file.parent_path();
    if (home.filename() == "stages") {
        return "stages";
    }
    return "stages" / (home.parent_path().filename() == "stages" ? home.filename() : file.stem());
}

void merge(Progress& ours, const Progress& theirs) {
    ours.reach(theirs.reached);
    for (const auto& [where, rank] : theirs.ranks) {
        ours.earn(where.first, where.second, rank);
    }
    for (const SavedRun& run : theirs.runs) {
        if (!std::ranges::contains(ours.runs, run)) {
            ours.save(run);
        }
    }
}

class Importer {
public:
    explicit Importer(Profile& profile) : profile_(profile), storage_(*profile.storage) {}

    void take(const fs::path& file) {
        if (is_saved_file(file, "scores")) {
            profile_.scores.change([theirs = profile_.scores.read_another(file)](Scores& ours) {
                for (const Score& score : theirs.all()) {
                    if (!std::ranges::contains(ours.all(), score)) {
                        ours.add(score);
                    }
                }
            });
            whole_.insert("scores");
        } else if (is_saved_file(file, "progress")) {
            profile_.progress.change([theirs = profile_.progress.read_another(file)](
                                         Progress& ours) { merge(ours, theirs); });
            whole_.insert("progress");
        } else if (is_saved_file(file, "settings")) {
            replace(profile_.settings, file, "settings");
        } else if (is_saved_file(file, "joysticks")) {
            replace(profile_.joysticks, file, "joysticks");
        } else if (ends_in(file, ".replay")) {
            copy(file, "replays" / file.filename());
            ++counted_["replay"];
        } else if (ends_in(file, ".run")) {
            copy(file, "unfinished" / file.filename());
            ++counted_["left run"];
        } else if (ends_in(file, ".toml") && !is_saved_file(file, "shelf")) {
            take_stage(file);
        }
    }

    std::vector<std::string> taken() const {
        std::vector<std::string> words(whole_.begin(), whole_.end());
        for (const auto& [what, count] : counted_) {
            words.push_back(fmt::format("{} {}{}", count, what, count == 1 ? "" : "s"));
        }
        return words;
    }

private:
    template <class Kept>
    void replace(Store<Kept>& store, const fs::path& file, const std::string& name) {
        store.read_another(file);  // Only a sound one may take the place of ours.
        copy(file, name + ".toml");
        store.reload();
        whole_.insert(name);
    }

    void take_stage(const fs::path& file) {
        const StageSource source = load_stage(file, Difficulty::normal)->source;
        const fs::path folder = folder_for_stage(file);

        for (const auto& [name, bytes] : source.images) {
            std::string with_slashes = name;
            std::ranges::replace(with_slashes, '\\', '/');
            put(bytes, folder / path_of(with_slashes).lexically_normal());
        }
        put(source.text, folder / file.filename());
        ++counted_["stage"];
    }

    void copy(const fs::path& file, const fs::path& name) {
        put(read_file(file, copied_size_limit), name);
    }

    void put(const std::string& bytes, const fs::path& name) {
        const fs::path place = storage_.root() / name;
        const auto lock = storage_.lock(place.parent_path());

        if (storage_.exists(place)) {
            const std::string old = storage_.read(place, copied_size_limit);
            if (old == bytes) {
                return;
            }

            fs::path spare;
            for (int number = 1; spare.empty() || storage_.exists(spare); ++number) {
                spare = fs::path(place) += fmt::format(".replaced-{}", number);
            }
            storage_.write(spare, old);
        }
        storage_.write(place, bytes);
    }

    Profile& profile_;
    Storage& storage_;
    std::set<std::string> whole_;
    std::map<std::string, int> counted_;
};

}  // namespace

bool is_for_importing(const fs::path& source) {
    std::error_code ignored;
    return ends_in(source, ".toml") || fs::is_directory(source, ignored);
}

std::vector<std::string> import_files(Profile& profile, const fs::path& source) {
    Importer importer(profile);
    Problems problems;
    noting(problems, [&] {
        for (const fs::path& file : files_under(source)) {
            noting(problems, [&] { importer.take(file); });
        }
    });

    if (problems.empty() && importer.taken().empty()) {
        problems.push_back(
            FileError(source.string(), "it holds no saved data, replay or stage").what());
    }
    std::ranges::for_each(problems, profile.notify);
    return importer.taken();
}

}  // namespace starsweep
