// A value that is kept in a file, which other running copies of the game may be changing too.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "starsweep/files/io/saved_file.hpp"

namespace starsweep {

/// What is saved is never our own value, but our edits made afresh to whatever the file now holds.
/// That is how two copies both keep their changes.
template <class Kept>
class Store {
public:
    using Edit = std::function<void(Kept&)>;
    using Reader = std::function<Kept(const Value&, Problems&)>;
    using Writer = std::string (*)(const Kept&);

    Store(SavedFile file, Reader reader, Writer writer)
        : file_(std::move(file)), reader_(std::move(reader)), writer_(writer) {
        reload();
    }

    const Kept& get() const { return value_; }

    /// Makes the edit and saves it. The edit is kept and may run more than once, so it should hold
    /// its own values and set them outright. If it cannot be saved now, it is with the next one.
    void change(Edit edit) {
        change_later(std::move(edit));
        save();
    }

    /// The same, but it waits for the next save, so that the disk cannot hold up a frame.
    void change_later(Edit edit) {
        edit(value_);
        unsaved_.push_back(std::move(edit));
    }

    void save() {
        Kept merged;
        if (!unsaved_.empty() &&
            file_.rewrite(reading_into(merged), [&] { return writer_(with_unsaved(merged)); })) {
            unsaved_.clear();
        }
    }

    /// Takes in what other copies have saved. Returns false if the file could not be used.
    bool reload() {
        Kept stored;
        const bool usable = file_.load(reading_into(stored));
        value_ = with_unsaved(stored);
        return usable;
    }

    /// What another file of this kind holds. Throws a `FileError` if it cannot be used.
    Kept read_another(const std::filesystem::path& other) const {
        Kept kept;
        file_.load_another(other, reading_into(kept));
        return kept;
    }

    const SavedFile& file() const { return file_; }
    bool all_saved() const { return unsaved_.empty(); }

private:
    SavedFile::Read reading_into(Kept& kept) const {
        return [this, &kept](const Value& document, Problems& problems) {
            kept = reader_(document, problems);
        };
    }

    Kept with_unsaved(Kept kept) const {
        for (const Edit& edit : unsaved_) {
            edit(kept);
        }
        return kept;
    }

    SavedFile file_;
    Reader reader_;
    Writer writer_;
    Kept value_;
    std::vector<Edit> unsaved_;
};

}  // namespace starsweep
