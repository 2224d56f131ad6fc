#include "starsweep/files/io/document.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

#include <fmt/format.h>

// toml++ asserts things that a damaged file makes false, such as that "[" is followed by a key, and
// with NDEBUG it lets the compiler assume them. With neither, it goes on to report the error.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include "starsweep/files/io/key_depth.hpp"

namespace starsweep {

struct Value::Source {
    std::shared_ptr<const toml::table> document;
    const toml::node* node;
    const toml::key* key;  // of this value, or of the list that holds it; none for the top table
};

namespace {

std::string place(const toml::source_region& region) {
    // toml++ keeps no path at all if it was given an empty one.
    return fmt::format("{}:{}:{}", region.path ? *region.path : "", region.begin.line,
                       region.begin.column);
}

// The parser's words for the two commonest slips do not say what to do.
std::string advice_on(std::string_view error) {
    if (error.find("could not determine value type") != std::string_view::npos) {
        return "; text needs quotes around it";
    }
    if (error.find("inline table") != std::string_view::npos) {
        return "; a table in { } must be on one line, with commas between its values";
    }
    return "";
}

std::string described(const toml::node& node) {
    if (node.is_string()) {
        return "the text " + in_quotes(node.as_string()->get());
    }
    if (node.is_table() || node.is_array()) {
        return node.is_table() ? "a table" : "a list";
    }

    std::ostringstream text;
    text << toml::toml_formatter(node);
    return text.str();
}

}  // namespace

Value::Value(Source source) : source_(std::make_shared<Source>(std::move(source))) {}

Value Value::parse(std::string_view text, const std::string& file) {
    check_key_depth(text, file);
    try {
        const auto document = std::make_shared<toml::table>(toml::parse(text, file));
        return Value({document, document.get(), nullptr});
    } catch (const toml::parse_error& error) {
        const toml::source_position where = error.source().begin;
        throw FileError(fmt::format("{}:{}:{}", file, where.line, where.column),
                        std::string(error.description()) + advice_on(error.description()));
    }
}

double Value::number(double low, double high) const {
    const double value = source_->node->value_or(std::nan(""));
    if (!(value >= low && value <= high)) {
        expected(fmt::format("a number from {} to {}", low, high));
    }
    return value;
}

std::int64_t Value::whole(std::int64_t low, std::int64_t high) const {
    std::optional<std::int64_t> value = source_->node->value_exact<std::int64_t>();
    if (const auto real = source_->node->value_exact<double>()) {
        if (*real == std::floor(*real) && std::abs(*real) < 0x1p53) {
            value = static_cast<std::int64_t>(*real);
        }
    }

    if (!value || *value < low || *value > high) {
        expected(high == std::numeric_limits<std::int64_t>::max()
                     ? fmt::format("a whole number, {} or more", low)
                     : fmt::format("a whole number from {} to {}", low, high));
    }
    return *value;
}

bool Value::flag() const {
    if (!source_->node->is_boolean()) {
        expected("true or false");
    }
    return source_->node->as_boolean()->get();
}

std::string Value::text() const {
    if (!source_->node->is_string()) {
        expected("text in quotes");
    }
    return source_->node->as_string()->get();
}

std::size_t Value::choice(std::string_view what, Names names) const {
    const auto index = find_name(text(), names);
    if (!index) {
        fail(unknown_name(what, text(), names));
    }
    return *index;
}

std::string Value::name() const {
    return std::string(source_->key->str());
}

bool Value::is_table() const {
    return source_->node->is_table();
}

bool Value::is_list() const {
    return source_->node->is_array();
}

std::vector<Value> Value::items() const {
    if (!is_list()) {
        expected("a list in [ ]");
    }

    std::vector<Value> items;
    for (const toml::node& item : *source_->node->as_array()) {
        items.push_back(Value({source_->document, &item, source_->key}));
    }
    return items;
}

std::vector<Value> Value::entries() const {
    if (!source_->node->is_table()) {
        expected("a table in { }");
    }

    std::vector<Value> entries;
    for (const auto& [key, node] : *source_->node->as_table()) {
        entries.push_back(Value({source_->document, &node, &key}));
    }
    std::ranges::sort(entries, [](const Value& a, const Value& b) {
        return a.source_->key->source().begin < b.source_->key->source().begin;
    });
    return entries;
}

std::size_t Value::entry_choice(Names names) const {
    const toml::key& key = *source_->key;
    const auto index = find_name(key.str(), names);
    if (!index) {
        throw FileError(place(key.source()), unknown_name("name", key.str(), names));
    }
    return *index;
}

void Value::allow_only(Names names) const {
    for (const Value& entry : entries()) {
        entry.entry_choice(names);
    }
}

std::optional<Value> Value::find(std::string_view name) const {
    std::optional<Value> found;
    if (!is_table()) {
        expected("a table in { }");
    }
    for (const auto& [key, node] : *source_->node->as_table()) {
        if (same_name(key.str(), name)) {
            const Value entry({source_->document, &node, &key});
            if (found) {
                const bool later = found->source_->key->source().begin < key.source().begin;
                (later ? entry : *found)
                    .fail(fmt::format("{} is given twice, in different letter cases",
                                      in_quotes(name)));
            }
            found = entry;
        }
    }
    return found;
}

Value Value::require(std::string_view name) const {
    const auto found = find(name);
    if (!found) {
        fail(fmt::format("\"{}\" is missing", name));
    }
    return *found;
}

void Value::fail(std::string_view cause) const {
    throw FileError(place(source_->node->source()), cause);
}

void Value::expected(std::string_view what) const {
    fail(fmt::format("{} needs {}, not {}", in_quotes(source_->key->str()), what,
                     described(*source_->node)));
}

NewerFile::NewerFile(std::string_view file, std::int64_t version, std::int64_t known)
    : FileError(
          file,
          fmt::format("this is version {}, from a newer Starsweep; this one reads up to version {}",
                      version, known)) {}

void check_version(const Value& document, const std::string& file, std::int64_t known) {
    const auto stated = document.find("version");
    const auto version = stated ? stated->whole(1, std::numeric_limits<std::int64_t>::max()) : 1;
    if (version > known) {
        throw NewerFile(file, version, known);
    }
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(well_formed(text)),
                                toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace starsweep
