#include "starsweep/app/run.hpp"

#include <iostream>

#include "starsweep/app/command_line.hpp"
#include "starsweep/app/desktop.hpp"
#include "starsweep/app/headless.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/platform/system.hpp"

#include "plain_stream.hpp"

namespace starsweep {

namespace {

// Returns false for a failure that has already been reported.
bool carry_out(const Request& request, std::ostream& out, std::ostream& errors) {
    if (request.verb == Request::Verb::simulate) {
        simulate(request, out);
    } else if (request.verb == Request::Verb::verify) {
        verify(*request.replay, request.modes, out);
    } else if (request.verb == Request::Verb::check) {
        return check_stages(request.stages_to_check, out, errors);
    } else {
        run_in_window(request, errors);
    }
    return true;
}

// Someone who started the game from an icon, or by opening a file, sees no terminal.
bool deserves_a_box(const Request& request, const std::exception& error,
                    const std::ostream& errors) {
    const bool windowed = request.verb == Request::Verb::title ||
                          request.verb == Request::Verb::play ||
                          request.verb == Request::Verb::watch;
    const bool unread = &errors == &std::cerr && !standard_error_is_a_terminal();
    return windowed &&
           (dynamic_cast<const BrokenAsset*>(&error) != nullptr || (request.file_alone && unread));
}

int obey(const std::vector<std::string>& arguments, const Request& defaults, std::ostream& raw_out,
         std::ostream& raw_errors) {
    guard_standard_streams();
    PlainStream out(raw_out);
    PlainStream errors(raw_errors);

    int status = 1;
    std::optional<Request> request;
    try {
        request = parse_command_line(arguments, out, defaults);
        status = !request || carry_out(*request, out, errors) ? 0 : 1;
    } catch (const UsageError& error) {
        errors << defaults.program << ": " << error.what() << '\n';
        errors << "Run with --help for the commands and options.\n";
        status = 2;
    } catch (const std::exception& error) {
        // Only a `FileError` has several lines by design.
        const bool several = dynamic_cast<const FileError*>(&error) != nullptr;
        const std::string message = several ? error.what() : printable(error.what());
        print_lines(errors, defaults.program + ": " + message);

        if (request && deserves_a_box(*request, error, raw_errors)) {
            show_error_box(message);
        }
    }

    if (!out.flush()) {
        errors << defaults.program << ": cannot write to standard output\n";
        return status == 0 ? 1 : status;
    }
    return status;
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors) {
    return obey(arguments, Request(), out, errors);
}

int run(const Mode& mode, const std::vector<std::string>& arguments, std::ostream& out,
        std::ostream& errors) {
    const std::array modes{&mode};

    Request defaults;
    defaults.verb = Request::Verb::play;
    defaults.program = mode.name;
    defaults.modes = modes;
    defaults.has_title = false;
    return obey(arguments, defaults, out, errors);
}

}  // namespace starsweep
