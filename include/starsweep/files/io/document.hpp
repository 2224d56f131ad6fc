// TOML files, read into values that know where they stand and so can report their own faults.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/io/names.hpp"

namespace starsweep {

/// A value in a document. Each way of reading it throws a `FileError` that gives the file, line,
/// column and cause if the value is not what was asked for. Names match in any letter case.
class Value {
public:
    /// Parses the text of a file, and returns its top table.
    static Value parse(std::string_view text, const std::string& file);

    double number(double low, double high) const;

    /// Also takes 2.0 for 2.
    std::int64_t whole(std::int64_t low, std::int64_t high) const;

    bool flag() const;
    std::string text() const;

    /// Which of the names this is. `what` names their kind, for the message.
    std::size_t choice(std::string_view what, Names names) const;

    /// Its name in its table, as typed.
    std::string name() const;

    bool is_table() const;
    bool is_list() const;
    std::vector<Value> items() const;

    /// The values of a table, in the order of the file.
    std::vector<Value> entries() const;

    /// Which of the names is this entry's.
    std::size_t entry_choice(Names names) const;

    /// Checks that a table has no entries but these.
    void allow_only(Names names) const;

    std::optional<Value> find(std::string_view name) const;
    Value require(std::string_view name) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Source;  // hides toml++, whose header is slow to compile

    explicit Value(Source source);
    [[noreturn]] void expected(std::string_view what) const;

    std::shared_ptr<const Source> source_;
};

/// Messages about the parts of a file that had to be left out.
using Problems = std::vector<std::string>;

/// Runs `read`. If it finds a fault, that is added to `problems` and reading can go on.
template <class Read>
void noting(Problems& problems, Read read) {
    try {
        read();
    } catch (const FileError& error) {
        problems.emplace_back(error.what());
    }
}

/// A file that a later release wrote. It is left as it is.
class NewerFile : public FileError {
public:
    NewerFile(std::string_view file, std::int64_t version, std::int64_t known);
};

/// Throws `NewerFile` if the document's `version` is above `known`. With none, it is version 1.
void check_version(const Value& document, const std::string& file, std::int64_t known);

/// The text as a TOML string, quoted and escaped. Bytes that are not UTF-8 are replaced.
std::string toml_string(std::string_view text);

}  // namespace starsweep
