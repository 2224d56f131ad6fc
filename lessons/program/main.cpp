// The program behind `scripts/learn`. It runs in a workspace's own folder.
//
//   lesson check --gtest_filter=TESTS   runs checks
//   lesson show --gtest_filter=TEST     opens the inspector where one fails
//   lesson play SCENE [--inspect]       opens a scene
//   lesson demonstrate SCENE PICTURE    plays it by itself, and prints what it promises to change
//   lesson game [ARGUMENT...]           is the whole game
#include <iostream>

#include <gtest/gtest.h>

#include "starsweep/app/desktop.hpp"
#include "starsweep/app/run.hpp"

#include "crash_trace.hpp"
#include "demonstration.hpp"
#include "onlooker.hpp"

namespace starsweep {
namespace {

// The workspace keeps its own scores and settings.
constexpr const char* workspace_data = "data";

// Nothing catches an exception here, so that one which GoogleTest lets through is traced.
int run_checks(bool show) {
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    if (show) {
        delete listeners.Release(listeners.default_result_printer());
    }
    listeners.Append(new Onlooker(show));
    trace_crashes();
    return RUN_ALL_TESTS();
}

int run_game(std::string_view command, std::vector<std::string> words) try {
    if (command == "game") {
        words.insert(words.begin(), {"--data-dir", workspace_data});
        return run(words, std::cout, std::cerr);
    }

    const Scene scene = scene_named(words.at(0));
    if (command == "demonstrate") {
        std::cout << demonstrate(scene, words.at(1)) << '\n';
        return 0;
    }

    Request request = request_for(scene);
    request.data_folder = workspace_data;
    request.wait = request.game.mode->arcade;  // which would be lost before its window was found
    request.inspect = words.back() == "--inspect";
    run_in_window(request, std::cerr);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

}  // namespace
}  // namespace starsweep

int main(int count, char** arguments) {
    if (count < 2) {
        std::cerr << "This program is run by scripts/learn.\n";
        return 2;
    }

    const std::string_view command = arguments[1];
    if (command == "check" || command == "show") {
        testing::InitGoogleTest(&count, arguments);
        return starsweep::run_checks(command == "show");
    }
    return starsweep::run_game(command, {arguments + 2, arguments + count});
}
