#include "starsweep/files/io/disk.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include <fmt/format.h>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/io/names.hpp"

#include "file_failures.hpp"
#include "operating_system.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

bool write_all(const File& file, std::string_view contents) {
    return file &&
           std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
           std::fflush(file.get()) == 0;
}

constexpr int most_links = 40;
constexpr int most_draft_attempts = 100;

// It owes nothing to the file's own name, which may already be as long as a name can be.
std::string draft_name(std::uint32_t number) {
    return fmt::format(".starsweep-{:08x}.part", number);
}

bool is_draft_name(const std::string& name) {
    return name.size() == draft_name(0).size() && name.starts_with(".starsweep-") &&
           name.ends_with(".part");
}

// A process that is killed while it writes leaves its draft behind.
void clear_abandoned_drafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (is_draft_name(entry->path().filename().string())) {
            remove_if_abandoned(entry->path());
        }
    }
}

struct Draft {
    fs::path path;
    File file;
};

// A new file beside the target, which no other writer has.
Draft begin_draft(const fs::path& target) {
    std::random_device random;
    Draft draft;
    for (int attempt = 0; attempt < most_draft_attempts; ++attempt) {
        draft.path = target.parent_path() / draft_name(random());
        draft.file.reset(create_draft(draft.path, target));
        if (draft.file || errno != EEXIST) {
            break;
        }
    }
    return draft;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    return within_limit(read_start_of_file(path, limit + 1), path, limit);
}

std::string read_start_of_file(const fs::path& path, std::size_t count) {
    const File file{open_file(path, "rb")};
    if (!file) {
        throw cannot("read", path);
    }

    std::string contents;
    std::array<char, 16384> block{};
    while (const std::size_t got = std::fread(
               block.data(), 1, std::min(block.size(), count - contents.size()), file.get())) {
        contents.append(block.data(), got);
    }

    if (std::ferror(file.get()) != 0) {
        throw cannot("read", path);
    }
    return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
    std::error_code ignored;

    // A pipe or a device takes the bytes as they come, and must not be replaced.
    if (fs::is_other(path, ignored)) {
        if (!write_all(File{open_file(path, "wb")}, contents)) {
            throw cannot("write", path);
        }
        return;
    }

    // A rename would replace even a file that its owner has made read-only.
    require_writable(path);

    const fs::path target = destination_of(path);
    clear_abandoned_drafts(target.parent_path());

    Draft draft = begin_draft(target);
    if (!draft.file) {
        throw cannot("write", path);
    }

    std::error_code error;
    if (!write_all(draft.file, contents) || !flush_to_disk(draft.file.get())) {
        error = last_error();
    }

    // It stays open for as long as it can, since that is what shows it to be in use.
    if (!can_rename_open_files) {
        draft.file.reset();
    }
    if (!error) {
        fs::rename(draft.path, target, error);
    }
    if (error) {
        fs::remove(draft.path, ignored);
        throw cannot("write", path, error);
    }

    // A rename is safe from a power cut only once its folder has reached the disk too.
    flush_folder_to_disk(target.parent_path());
}

fs::path destination_of(const fs::path& path) {
    std::error_code error;
    fs::path place = fs::absolute(path, error);
    for (int links = 0; !error && links <= most_links; ++links) {
        if (std::error_code ignored; !fs::is_symlink(place, ignored)) {
            return place;
        }
        place = place.parent_path() / fs::read_symlink(place, error);
    }
    throw cannot("follow the link", path,
                 error ? error : std::error_code(ELOOP, std::generic_category()));
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    if (fs::exists(a, ignored) || fs::exists(b, ignored)) {
        return fs::equivalent(a, b, ignored);
    }

    // Many file systems take no notice of letter case, and there is no file yet to ask.
    const fs::path first = destination_of(a);
    const fs::path second = destination_of(b);
    return same_name(first.filename().string(), second.filename().string()) &&
           fs::equivalent(first.parent_path(), second.parent_path(), ignored);
}

void require_writable(const fs::path& path) {
    if (!may_write(path) && errno != ENOENT) {
        throw cannot("write", path);
    }
}

}  // namespace starsweep
