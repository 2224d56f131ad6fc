// Ways of declaring and reading one option of the command line.
#pragma once

#include <charconv>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "starsweep/app/command_line.hpp"
#include "starsweep/files/io/disk.hpp"

namespace starsweep {

// Not CLI11's own conversion, which reads 010 as eight, wraps -1 around, and lets nan through.
template <class Number>
Number number(std::string_view option, const std::string& text, Number low, Number high) {
    std::string_view digits = text;
    if (std::is_integral_v<Number> && digits.ends_with(".0")) {
        digits.remove_suffix(2);
    }

    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() ||
        !(value >= low && value <= high)) {
        throw UsageError(fmt::format("{} needs a {} from {} to {}, not {}", option,
                                     std::is_integral_v<Number> ? "whole number" : "number", low,
                                     high, in_quotes(text)));
    }
    return value;
}

inline std::size_t one_of(std::string_view what, const std::string& text, Names names) {
    const auto index = find_name(text, names);
    if (!index) {
        throw UsageError(unknown_name(what, text, names));
    }
    return *index;
}

using Take = std::function<void(const std::string&)>;

inline CLI::Option* add(CLI::App& command, const char* name, const char* value,
                        const std::string& help, const Take& take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(value);
}

inline CLI::Option* add_path(CLI::App& command, const char* name, const char* value,
                             const char* help, Request::Path& path) {
    return add(command, name, value, help, [name, &path](const std::string& text) {
        if (text.empty()) {
            throw UsageError(fmt::format("{} needs a path", name));
        }
        path = path_of(text);
    });
}

/// The options that `play` and `simulate` share.
void add_game_options(CLI::App& command, Request& request);

/// Once they are parsed: checks that they go together, and loads the stages.
void settle_game_options(const CLI::App& command, bool watch, Request& request);

/// Makes the game stop at this tick, unless it already stops sooner.
void stop_by(Request& request, std::optional<Ticks> tick);

}  // namespace starsweep
