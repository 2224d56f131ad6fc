#include "starsweep/app/run.hpp"

#include "starsweep/app/command_line.hpp"
#include "starsweep/app/desktop.hpp"
#include "starsweep/app/headless.hpp"
#include "starsweep/platform/system.hpp"

namespace starsweep {

namespace {

int obey(const std::vector<std::string>& arguments, const Request& defaults, std::ostream& out,
         std::ostream& errors) {
    bool windowed = false;
    try {
        const auto request = parse_command_line(arguments, out, defaults);
        if (request && request->verb == Request::Verb::simulate) {
            simulate(*request, out);
        } else if (request && request->verb == Request::Verb::verify) {
            verify(*request->replay, request->modes, out);
        } else if (request && request->verb == Request::Verb::check) {
            return check_stages(request->stages_to_check, out, errors) ? 0 : 1;
        } else if (request) {
            windowed = true;
            run_in_window(*request, errors);
        }

        if (!out.flush()) {
            throw std::runtime_error("cannot write to standard output");
        }
        return 0;
    } catch (const UsageError& error) {
        errors << defaults.program << ": " << error.what()
               << "\nRun with --help for the commands and options.\n";
        return 2;
    } catch (const std::exception& error) {
        errors << defaults.program << ": " << error.what() << std::endl;

        // Someone who started the game from an icon sees no terminal.
        if (windowed && dynamic_cast<const BrokenAsset*>(&error) != nullptr) {
            show_error_box(error.what());
        }
        return 1;
    }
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
