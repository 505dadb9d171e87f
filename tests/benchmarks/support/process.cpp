#include "tests/benchmarks/support/process.h"

#include "engine/formats/io/failure.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace whorl::bench {
namespace {

double secondsIn(const timeval& time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

QByteArray allOf(QFile& file) {
    file.seek(0);
    return file.readAll();
}

} // namespace

bool isOnPath(const QString& program) {
    return !QStandardPaths::findExecutable(program).isEmpty();
}

QString thisProgram() {
    return QFileInfo("/proc/self/exe").symLinkTarget();
}

// QProcess cannot give one child's peak memory.
Run runProgram(const QTemporaryDir& folder, const QString& program, const QStringList& arguments) {
    const QString path = QStandardPaths::findExecutable(program);
    QTemporaryFile output, errors;
    if (path.isEmpty() || !output.open() || !errors.open())
        fail(program + " cannot be started");
    const QByteArray home = QFile::encodeName(folder.path());
    std::vector<QByteArray> words{QFile::encodeName(path)};
    std::ranges::transform(arguments, std::back_inserter(words),
                           [](const QString& word) { return QFile::encodeName(word); });
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](QByteArray& word) { return word.data(); });
    // A child's peak starts at what it inherits.
    malloc_trim(0);

    const Stopwatch watch;
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(home.constData()) == 0 && dup2(output.handle(), STDOUT_FILENO) >= 0 &&
            dup2(errors.handle(), STDERR_FILENO) >= 0)
            execv(pointers.front(), pointers.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    const bool ended = child > 0 && wait4(child, &status, 0, &usage) == child;
    const Timing timing{secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime), watch.elapsed().clock};
    if (!ended || status != 0)
        fail(QFileInfo(program).fileName() + (WIFSIGNALED(status) ? " crashed: " : " failed: ") +
             QString::fromLocal8Bit(allOf(errors)));
    return {allOf(output), timing, 1024.0 * static_cast<double>(usage.ru_maxrss)};
}

double leastSeconds(int rounds, const QTemporaryDir& folder, const QString& program,
                    const QStringList& arguments) {
    Timing least;
    for (int round = 0; round < rounds; ++round)
        least.keepLeast(runProgram(folder, program, arguments).timing);
    return least.processor;
}

double resetPeakBytes() {
    malloc_trim(0);
    QFile references("/proc/self/clear_refs");
    if (references.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        references.write("5");
    return peakBytes();
}

double peakBytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QList<QByteArray> words = status.readAll().simplified().split(' ');
    return 1024 * words.value(words.indexOf("VmHWM:") + 1).toDouble();
}

} // namespace whorl::bench
