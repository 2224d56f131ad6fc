#include "support/desktop/process.hpp"

#include <csignal>
#include <ctime>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace starsweep {

Process::Process(Words command) {
    command.insert(command.begin(), "env");
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    const auto out = folder_ / "out";
    const auto errors = folder_ / "errors";

    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(creat(out.c_str(), 0600), STDOUT_FILENO);
        dup2(creat(errors.c_str(), 0600), STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    signal(SIGTERM);
    wait();
}

int Process::wait() {
    int status = -1;
    if (id_ > 0 && !eventually([&] { return waitpid(id_, &status, WNOHANG) != 0; })) {
        signal(SIGKILL);
        waitpid(id_, &status, 0);
    }
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Process::signal(int number) const {
    if (id_ > 0) {
        kill(id_, number);
    }
}

double Process::cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(id_, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        sleep_for(0.01);
    }
    return true;
}

void sleep_for(double duration) {
    std::this_thread::sleep_for(std::chrono::duration<double>(duration));
}

}  // namespace starsweep
