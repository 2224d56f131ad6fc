#include "plain_stream.hpp"

#include <algorithm>
#include <utility>

#include "starsweep/core/utf8.hpp"

namespace starsweep {

std::streamsize PlainStream::xsputn(const char* text, std::streamsize size) {
    line_.append(text, static_cast<std::size_t>(size));
    if (line_.ends_with('\n')) {
        line_.pop_back();
        target_ << printable(line_) + '\n';
        line_.clear();
    }
    return target_ ? size : 0;
}

int PlainStream::overflow(int letter) {
    constexpr int no_letter = std::char_traits<char>::eof();
    const auto byte = static_cast<char>(letter);
    return letter == no_letter || xsputn(&byte, 1) == 1 ? 0 : no_letter;
}

int PlainStream::sync() {
    target_ << printable(std::exchange(line_, ""));
    return target_.flush() ? 0 : -1;
}

void print_lines(std::ostream& out, std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        out << line << '\n';
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
}

}  // namespace starsweep
