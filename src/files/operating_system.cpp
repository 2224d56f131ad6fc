// The only file that calls POSIX or Windows directly.
#include "operating_system.hpp"

#include <cerrno>

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace starsweep {

#ifdef _WIN32

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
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
