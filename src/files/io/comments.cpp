#include "starsweep/files/io/comments.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "starsweep/files/io/key_depth.hpp"
#include "starsweep/files/io/names.hpp"

namespace starsweep {
namespace {

struct Line {
    std::string_view code;
    std::string_view comment;
    std::string entry;  // what the line is about; nothing if it is blank
};

// The name of a key or a heading, or a list's item by its game or else by all that it says.
std::string entry_of(std::string_view code) {
    std::string entry = lower_case(std::string(code));
    std::erase_if(entry, [](char letter) {
        return letter <= ' ' || letter == ',' || letter == '"' || letter == '\'';
    });

    if (const std::size_t game = entry.rfind("game=");
        entry.starts_with('{') && game != std::string::npos) {
        return entry.substr(game);
    }
    return entry.starts_with('{') ? entry : entry.substr(0, entry.find('='));
}

std::vector<Line> lines_in(std::string_view text) {
    std::vector<Line> lines;
    std::string heading;

    while (!text.empty()) {
        std::size_t at = 0;
        for (; at < text.size() && text[at] != '#' && text[at] != '\n'; ++at) {
            at = text[at] == '"' || text[at] == '\'' ? end_of_string(text, at) : at;
        }
        at = std::min(at, text.size());
        const std::size_t end = std::min(text.find('\n', at), text.size());
        const std::string_view comment = text.substr(at, end - at);

        const std::string entry = entry_of(text.substr(0, at));
        heading = entry.starts_with('[') ? entry : heading;
        lines.push_back({text.substr(0, at), comment.substr(0, comment.find('\r')),
                         entry.empty() ? "" : heading + entry});
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

struct Remarks {
    std::string above;
    std::string beside;
};

}  // namespace

std::string with_comments_of(std::string_view old, std::string_view fresh) {
    std::map<std::string, Remarks> remarks;
    std::string unplaced;
    for (const Line& line : lines_in(old)) {
        if (line.entry.empty()) {
            unplaced += line.comment.empty() ? "" : std::string(line.comment) + '\n';
        } else if (!unplaced.empty() || !line.comment.empty()) {
            remarks[line.entry].above += std::exchange(unplaced, "");
            remarks[line.entry].beside +=
                line.comment.empty() ? "" : "  " + std::string(line.comment);
        }
    }

    std::string text;
    for (const Line& line : lines_in(fresh)) {
        const auto found = remarks.extract(line.entry);
        const Remarks kept = found ? found.mapped() : Remarks();
        text += kept.above + std::string(line.code) + kept.beside + '\n';
    }

    for (const auto& [gone, orphans] : remarks) {
        text += orphans.above + (orphans.beside.empty() ? "" : orphans.beside.substr(2) + '\n');
    }
    return text + unplaced;
}

}  // namespace starsweep
