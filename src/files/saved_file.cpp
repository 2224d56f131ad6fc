#include "starsweep/files/saved_file.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_reported = 20;

}  // namespace

SavedFile::SavedFile(const std::optional<fs::path>& folder, std::string_view name, int version,
                     Notify notify)
    : version_(version), notify_(std::move(notify)) {
    if (folder) {
        path_ = *folder / name;
    }
}

bool SavedFile::load(const Read& read) {
    if (!path_) {
        return true;
    }

    try {
        Problems problems = read_or_throw(read);
        if (problems.size() > most_reported) {
            problems[most_reported] = fmt::format("{}: there are {} more errors", path_->string(),
                                                  problems.size() - most_reported);
            problems.resize(most_reported + 1);
        }
        std::ranges::for_each(problems, notify_);
        return true;
    } catch (const FileError& error) {
        notify_(
            fmt::format("{}. It is left as it is, so nothing can be saved in it.", error.what()));
        return false;
    }
}

bool SavedFile::rewrite(const Read& read, const std::function<std::string()>& write) {
    if (!path_) {
        notify_(no_folder_message);
        return false;
    }

    try {
        const FolderLock lock(path_->parent_path());

        // What we could not understand will not be written back, so keep it in a copy.
        if (!read_or_throw(read).empty()) {
            write_file(spare_name(), read_file(*path_, saved_file_size_limit));
        }
        write_file(*path_, fmt::format("version = {}\n\n{}", version_, write()));
        return true;
    } catch (const FileError& error) {
        notify_(fmt::format("Cannot save. {}", error.what()));
        return false;
    }
}

std::string SavedFile::text_set_aside() const {
    std::string text;
    std::error_code ignored;
    Problems unreadable;
    for (const auto& entry : fs::directory_iterator(path_ ? path_->parent_path() : "", ignored)) {
        if (entry.path().filename().string().starts_with(path_->filename().string() + ".damaged")) {
            noting(unreadable,
                   [&] { text += read_start_of_file(entry.path(), saved_file_size_limit); });
        }
    }
    return text;
}

Problems SavedFile::read_or_throw(const Read& read) {
    const std::string file = path_->string();
    std::error_code error;
    if (fs::status(*path_, error).type() == fs::file_type::not_found) {
        return {};
    }

    const std::string text = read_file(*path_, saved_file_size_limit);
    try {
        const Value document = Value::parse(text, file);
        if (document.entries().empty()) {
            throw FileError(file, "the file is empty");
        }
        Problems problems;
        try {
            check_version(document, file, version_);
        } catch (const NewerFile&) {
            throw;
        } catch (const FileError& typo) {
            problems.emplace_back(typo.what());
        }

        read(document, problems);
        return problems;
    } catch (const NewerFile&) {
        throw;
    } catch (const FileError& damage) {
        const fs::path aside = spare_name();
        fs::rename(*path_, aside, error);
        if (error) {
            throw;
        }

        notify_(fmt::format("{}. Starting afresh; the damaged file is kept as {}.", damage.what(),
                            aside.filename().string()));
        return {};
    }
}

fs::path SavedFile::spare_name() const {
    for (int number = 1;; ++number) {
        fs::path spare = fs::path(*path_) += fmt::format(".damaged-{}", number);
        if (std::error_code ignored; !fs::exists(spare, ignored)) {
            return spare;
        }
    }
}

}  // namespace starsweep
