#include "starsweep/files/io/saved_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "starsweep/files/io/comments.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_reported = 20;

// Even a link that leads nowhere takes its name.
bool is_taken(const Storage& storage, const fs::path& name) {
    return storage.status(name).link || storage.exists(name);
}

bool holds(const Storage& storage, const fs::path& file, const std::string& text) {
    const Storage::Status status = storage.status(file);
    return status.kind == Storage::Kind::file && status.size == text.size() &&
           storage.read_start(file, text.size()) == text;
}

}  // namespace

SavedFile::SavedFile(SharedStorage storage, std::string_view name, int version, Notify notify)
    : storage_(std::move(storage)),
      path_(storage_->root() / name),
      version_(version),
      notify_(std::move(notify)) {}

bool SavedFile::load(const Read& read) {
    try {
        report(path_, read_or_throw(read));
        return true;
    } catch (const FileError& error) {
        notify_(
            fmt::format("{}. It is left as it is, so nothing can be saved in it.", error.what()));
        return false;
    }
}

void SavedFile::load_another(const fs::path& other, const Read& read) const {
    const Value document = Value::parse(read_file(other, saved_file_size_limit), other.string());
    if (document.entries().empty()) {
        throw FileError(other.string(), "the file is empty");
    }
    check_version(document, other.string(), version_);

    Problems problems;
    read(document, problems);
    report(other, std::move(problems));
}

void SavedFile::report(const fs::path& file, Problems problems) const {
    if (problems.size() > most_reported) {
        problems[most_reported] = fmt::format("{}: there are {} more errors", file.string(),
                                              problems.size() - most_reported);
        problems.resize(most_reported + 1);
    }
    std::ranges::for_each(problems, notify_);
}

bool SavedFile::rewrite(const Read& read, const std::function<std::string()>& write) {
    try {
        const auto lock = storage_->lock(path_.parent_path());
        const bool understood = read_or_throw(read).empty();
        const std::string old =
            storage_->exists(path_) ? storage_->read(path_, saved_file_size_limit) : "";
        const std::string text =
            with_comments_of(old, fmt::format("version = {}\n\n{}", version_, write()));
        require_readable(text);

        // What we could not understand will not be written back, so keep it in a copy.
        if (!understood) {
            keep_copy(old);
        }
        storage_->write(path_, text);
        return true;
    } catch (const FileError& error) {
        notify_(fmt::format("Cannot save. {}", error.what()));
        return false;
    }
}

std::string SavedFile::text_set_aside() const {
    std::string text;
    Problems unreadable;
    for (const Storage::Entry& entry : storage_->list(path_.parent_path())) {
        if (entry.path.filename().string().starts_with(path_.filename().string() + ".damaged")) {
            noting(unreadable,
                   [&] { text += storage_->read_start(entry.path, saved_file_size_limit); });
        }
    }
    return text;
}

Problems SavedFile::read_or_throw(const Read& read) {
    const std::string file = path_.string();
    if (storage_->status(path_).kind == Storage::Kind::missing) {
        return {};
    }

    const std::string text = storage_->read(path_, saved_file_size_limit);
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
        const fs::path aside = set_aside(text, damage);
        notify_(fmt::format("{}. Starting afresh; the damaged file is kept as {}.", damage.what(),
                            aside.filename().string()));
        return {};
    }
}

void SavedFile::require_readable(const std::string& text) const {
    if (text.size() > saved_file_size_limit) {
        throw FileError(path_.string(), fmt::format("it would be larger than the limit of {} MiB",
                                                    saved_file_size_limit / mebibyte));
    }
    Value::parse(text, path_.string());
}

fs::path SavedFile::set_aside(const std::string& text, const FileError& damage) const {
    // Moving a link would cut the player off from the file that they keep elsewhere.
    if (storage_->status(path_).link) {
        return keep_copy(text);
    }

    int number = 1;
    while (is_taken(*storage_, spare_name(number))) {
        ++number;
    }
    try {
        storage_->rename(path_, spare_name(number));
    } catch (const FileError&) {
        throw FileError(damage);
    }
    return spare_name(number);
}

// The same damage may be met many times, and one copy of it is enough.
fs::path SavedFile::keep_copy(const std::string& text) const {
    int number = 1;
    for (; is_taken(*storage_, spare_name(number)); ++number) {
        if (holds(*storage_, spare_name(number), text)) {
            return spare_name(number);
        }
    }

    fs::path spare = spare_name(number);
    storage_->write(spare, text);
    storage_->copy_permissions(path_, spare);
    return spare;
}

fs::path SavedFile::spare_name(int number) const {
    return fs::path(path_) += fmt::format(".damaged-{}", number);
}

}  // namespace starsweep
