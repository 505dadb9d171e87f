#include "engine/formats/io/platform.h"

#include <QFile>

#include <array>
#include <cerrno>
#include <ctime>
#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

namespace whorl {
namespace {

std::error_code posixResult(int status) {
    return {status == 0 ? 0 : errno, std::generic_category()};
}

} // namespace

std::error_code syncToDisk(int fileHandle) {
    return posixResult(::fsync(fileHandle));
}

void syncFolder(const QString& path) {
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

std::error_code moveFile(const QString& from, const QString& to, Overwrite overwrite) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (overwrite == Overwrite::No) {
        const std::error_code error = posixResult(
            ::renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(), RENAME_NOREPLACE));
        // Network shares may not know the flag.
        if (error != std::errc::invalid_argument && error != std::errc::function_not_supported)
            return error;
        if (QFile::exists(to))
            return std::make_error_code(std::errc::file_exists);
    }
    return posixResult(::rename(source.constData(), target.constData()));
}

QString systemAccount() {
    static const QString account = [] {
        passwd entry{};
        passwd* found = nullptr;
        std::array<char, 16384> strings{};
        ::getpwuid_r(::geteuid(), &entry, strings.data(), strings.size(), &found);
        return found ? QString::fromLocal8Bit(found->pw_name) : QString::number(::geteuid());
    }();
    return account;
}

double threadSeconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace whorl
