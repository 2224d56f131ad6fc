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

int obey(std::vector<std::string> words) {
    const std::string command = words.at(0);
    words.erase(words.begin());

    if (command == "check" || command == "show") {
        testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
        if (command == "show") {
            delete listeners.Release(listeners.default_result_printer());
        }
        listeners.Append(new Onlooker(command == "show"));
        trace_crashes();
        return RUN_ALL_TESTS();
    }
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
}

}  // namespace
}  // namespace starsweep

int main(int count, char** arguments) try {
    if (count > 1 && std::string_view(arguments[1]) != "game") {
        testing::InitGoogleTest(&count, arguments);
    }
    return starsweep::obey({arguments + 1, arguments + count});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
