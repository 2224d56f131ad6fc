// What every kind of storage must do.
#include "starsweep/files/io/storage.hpp"

#include <map>
#include <string>

#include <gmock/gmock.h>

#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/profile/profile.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

using testing::HasSubstr;
using Kind = Storage::Kind;

class AnyStorage : public testing::TestWithParam<std::string> {
protected:
    AnyStorage() { storage->lock(root); }

    std::string read(const Storage::Path& path) const { return storage->read(path, mebibyte); }

    Scratch scratch;
    SharedStorage storage =
        GetParam() == "Disk" ? disk_storage(scratch / "data") : memory_storage();
    Storage::Path root = storage->root();
    Storage::Path file = root / "file";
};

INSTANTIATE_TEST_SUITE_P(, AnyStorage, testing::Values("Disk", "Memory"),
                         [](const auto& kind) { return kind.param; });

TEST_P(AnyStorage, GivesBackTheBytesThatWereLastWritten) {
    const std::string bytes("a\0\r\n\xff", 5);
    storage->write(file, "something longer");
    storage->write(file, bytes);

    EXPECT_EQ(read(file), bytes);
    EXPECT_EQ(storage->read_start(file, 1), "a");
    EXPECT_EQ(storage->status(file).size, 5U);
}

TEST_P(AnyStorage, ReadsNoFileThatIsMissingOrOverTheLimitAndNoFolder) {
    EXPECT_EQ(storage->status(file).kind, Kind::missing);
    EXPECT_THAT(error_of([&] { read(file); }), HasSubstr("file: cannot read: No such file"));
    EXPECT_THROW(read(root), FileError);

    storage->write(file, std::string(mebibyte, 'x'));
    EXPECT_EQ(read(file).size(), mebibyte);
    storage->append(file, "x");
    EXPECT_THAT(error_of([&] { read(file); }), HasSubstr("larger than the limit of 1 MiB"));
}

TEST_P(AnyStorage, WritesOnlyInAFolderAndNeverOverOne) {
    EXPECT_THROW(storage->write(root / "inner" / "file", ""), FileError);

    storage->lock(root / "inner");
    storage->write(root / "inner" / "file", "kept");
    EXPECT_THROW(storage->write(root / "inner", ""), FileError);
    EXPECT_EQ(read(root / "inner" / "file"), "kept");
}

TEST_P(AnyStorage, AddsOnlyToAFileThatIsThere) {
    EXPECT_THROW(storage->append(file, "lost"), FileError);
    storage->flush(file);
    EXPECT_FALSE(storage->exists(file));

    storage->write(file, "one");
    storage->append(file, " two");
    storage->flush(file);
    EXPECT_EQ(read(file), "one two");
}

TEST_P(AnyStorage, ListsWhatIsDirectlyInAFolder) {
    storage->write(file, "");
    storage->lock(root / "inner" / "deeper");

    std::map<Storage::Path, Kind> found;
    for (const Storage::Entry& entry : storage->list(root)) {
        found[entry.path] = entry.kind;
    }

    EXPECT_EQ(found,
              (std::map<Storage::Path, Kind>{{file, Kind::file}, {root / "inner", Kind::folder}}));
    EXPECT_TRUE(storage->list(root / "nowhere").empty());
}

TEST_P(AnyStorage, RenamesInPlaceOfAnotherFile) {
    storage->write(file, "new");
    storage->write(root / "other", "old");

    storage->rename(file, root / "other");
    storage->rename(root / "other", root / "other");

    EXPECT_EQ(read(root / "other"), "new");
    EXPECT_THROW(storage->rename(file, root / "other"), FileError);
}

TEST_P(AnyStorage, RemovesAFolderOnlyOnceItIsEmpty) {
    storage->write(file, "");
    EXPECT_THROW(storage->remove(root), FileError);

    storage->remove(file);
    storage->remove(file);
    storage->remove(root);
    EXPECT_FALSE(storage->exists(root));
}

TEST_P(AnyStorage, GivesAFolderToOneHolderAtATime) {
    auto held = storage->lock(root / "a");
    EXPECT_EQ(storage->try_lock(root / "a", {}), nullptr);
    EXPECT_NE(storage->try_lock(root / "b", {}), nullptr);

    held.reset();
    EXPECT_NE(storage->try_lock(root / "a", {}), nullptr);

    storage->write(file, "");
    EXPECT_THAT(error_of([&] { storage->lock(file); }), HasSubstr("cannot make the folder"));
}

TEST_P(AnyStorage, KeepsADamagedFileAsideForAProfile) {
    storage->write(root / "scores.toml", "[[[");
    std::string said;

    const Profile profile(storage, {}, [&said](const std::string& text) { said += text; });

    EXPECT_THAT(said, HasSubstr("kept as scores.toml.damaged-1"));
    EXPECT_EQ(profile.scores.file().text_set_aside(), "[[[");
    EXPECT_FALSE(storage->exists(root / "scores.toml"));
}

}  // namespace
}  // namespace starsweep
