// The only file that calls POSIX or Windows directly.
#include "operating_system.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>

#include <fcntl.h>
#include <sys/stat.h>

#include "starsweep/files/io/disk.hpp"

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace starsweep {

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
}

// It takes its permissions from its folder, as files on Windows usually do.
std::FILE* create_draft(const std::filesystem::path& path,
                        const std::filesystem::path& /*original*/) {
    const int descriptor = _wsopen(path.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY,
                                   _SH_DENYRW, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

// An open file cannot be removed, but a young one may have been closed only to be renamed.
void remove_if_abandoned(const std::filesystem::path& draft) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(draft, error);
    if (!error &&
        written < std::filesystem::file_time_type::clock::now() - std::chrono::minutes(1)) {
        std::filesystem::remove(draft, error);
    }
}

// A program with no console of its own starts with only the streams that were redirected. The
// others are given to the console that it was run from, if there is one.
void guard_standard_streams() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    for (std::FILE* stream : {stdout, stderr}) {
        const int descriptor = _fileno(stream);
        const auto handle = descriptor < 0 ? INVALID_HANDLE_VALUE
                                           : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
        if (const DWORD type = GetFileType(handle); type == FILE_TYPE_UNKNOWN) {
            std::freopen("CONOUT$", "w", stream);
        }
    }
}

bool standard_error_is_a_terminal() {
    return _isatty(_fileno(stderr)) != 0;
}

bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// Windows has no such call. NTFS keeps a journal of its folders.
void flush_folder_to_disk(const std::filesystem::path& /*folder*/) {}

bool may_write(const std::filesystem::path& path) {
    constexpr int write_permission = 2;
    return _waccess(path.c_str(), write_permission) == 0;
}

// A folder cannot be locked, so a file in it is, which goes when it is closed.
int lock_folder(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "lock";
    const int descriptor =
        _wsopen(file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IWRITE);
    if (descriptor < 0 && errno == EACCES) {
        errno = EWOULDBLOCK;
    }
    return descriptor;
}

void unlock_folder(int descriptor) {
    _close(descriptor);
}

#else

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

namespace {

// Only root may give a file away. If even the group cannot be kept, the new one gets no rights.
void copy_permissions(const struct stat& original, int descriptor) {
    const bool same_group = fchown(descriptor, original.st_uid, original.st_gid) == 0 ||
                            fchown(descriptor, static_cast<uid_t>(-1), original.st_gid) == 0;
    fchmod(descriptor, original.st_mode & (same_group ? 0777 : 0707));
}

// Until it is locked, another process may take a new draft for an abandoned one and remove it.
bool claim_draft(int descriptor) {
    struct stat status{};
    const bool taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    return !taken && fstat(descriptor, &status) == 0 && status.st_nlink > 0;
}

}  // namespace

std::FILE* create_draft(const std::filesystem::path& path, const std::filesystem::path& original) {
    struct stat status{};
    const bool replacing = stat(original.c_str(), &status) == 0;
    const int descriptor =
        open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replacing ? 0600 : 0666);
    if (descriptor < 0) {
        return nullptr;
    }
    if (!claim_draft(descriptor)) {
        close(descriptor);
        errno = EEXIST;
        return nullptr;
    }

    if (replacing) {
        copy_permissions(status, descriptor);
    }
    return fdopen(descriptor, "wb");
}

// A lock ends with its process, however that ends.
void remove_if_abandoned(const std::filesystem::path& draft) {
    const int descriptor = open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
            unlink(draft.c_str());
        }
        close(descriptor);
    }
}

void guard_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    // Whatever is opened gets the lowest free number. These are for reading, so writes still fail.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

bool standard_error_is_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void flush_folder_to_disk(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool may_write(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

// On a file system that has no locks, the folder is used without one.
int lock_folder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        errno = EWOULDBLOCK;
        return -1;
    }
    return descriptor;
}

void unlock_folder(int descriptor) {
    close(descriptor);
}

#endif

}  // namespace starsweep
