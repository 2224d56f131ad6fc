// starsweep.com, which a console finds before starsweep.exe. It runs that with the same arguments
// and streams, waits for it, and passes on its exit status.
#include <cstdio>
#include <filesystem>
#include <string>

#include <windows.h>

int main() {
    constexpr DWORD longest_path = 32768;
    std::wstring self(longest_path, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), longest_path));
    const std::filesystem::path game = std::filesystem::path(self).replace_extension("exe");

    STARTUPINFOW start{};
    start.cb = sizeof(start);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);

    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    DWORD status = 1;
    PROCESS_INFORMATION process{};
    if (CreateProcessW(game.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &process) != 0) {
        // Ctrl+C is for the game, which saves before it ends.
        SetConsoleCtrlHandler(nullptr, TRUE);
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        std::fprintf(stderr, "starsweep: cannot run %s (error %lu)\n", game.string().c_str(),
                     GetLastError());
    }

    SetConsoleOutputCP(code_page);
    return static_cast<int>(status);
}
