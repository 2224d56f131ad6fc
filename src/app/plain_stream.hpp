// The way by which everything is printed, so that no name in a message can command the terminal.
#pragma once

#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>

namespace starsweep {

/// Passes each line on as `printable` makes it. A newline ends the line only if it ends what is
/// being written, as in `out << text << '\n'`. One inside the text is spelt out with the rest.
class PlainStream : private std::streambuf, public std::ostream {
public:
    explicit PlainStream(std::ostream& target) : std::ostream(this), target_(target) {}

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override;
    int overflow(int letter) override;
    int sync() override;

    std::ostream& target_;
    std::string line_;
};

/// For a message that is meant to have several lines.
void print_lines(std::ostream& out, std::string_view lines);

}  // namespace starsweep
