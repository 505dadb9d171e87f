#include "tests/benchmarks/peer_process.h"

#include "engine/formats/io/failure.h"

#include <QProcess>

#include <sys/resource.h>

namespace whorl::bench {
namespace {

double childrenSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

} // namespace

Run runProgram(const QTemporaryDir& folder, const QString& program, const QStringList& arguments) {
    const double start = childrenSeconds();
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        fail(program + " failed: " + QString::fromLocal8Bit(process.readAllStandardError()));
    return {process.readAllStandardOutput(), childrenSeconds() - start};
}

double leastSeconds(int rounds, const QTemporaryDir& folder, const QString& program,
                    const QStringList& arguments) {
    double least = std::numeric_limits<double>::infinity();
    for (int round = 0; round < rounds; ++round)
        least = std::min(least, runProgram(folder, program, arguments).processorSeconds);
    return least;
}

} // namespace whorl::bench
