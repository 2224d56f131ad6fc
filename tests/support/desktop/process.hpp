// Other programs, run by a test.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/folders.hpp"

namespace starsweep {

const std::filesystem::path build_folder = STARSWEEP_BUILD;
const std::string game_program = build_folder / "starsweep";

using Words = std::vector<std::string>;

/// It is ended with the test, if it has not ended by then.
class Process {
public:
    /// The command goes to `env`, so it may begin with settings such as "HOME=/" or "-u", "HOME".
    explicit Process(Words command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Waits for its end. Gives its exit status, or -1 if it crashed or had to be killed.
    int wait();
    void signal(int number) const;

    std::string output() const { return contents_of(folder_ / "out"); }
    std::string errors() const { return contents_of(folder_ / "errors"); }

    /// The processor time that it has used.
    double cpu_seconds() const;

private:
    Scratch folder_;
    pid_t id_;
};

/// Polls for up to half a minute, and says whether the condition came true.
bool eventually(const std::function<bool()>& condition);

void sleep_for(double duration);

}  // namespace starsweep
