#pragma once

#include "tests/benchmarks/support/timing.h"

#include <QStringList>
#include <QTemporaryDir>

// Other programs as whole processes, and this one's memory.
namespace whorl::bench {

struct Run {
    QByteArray output;
    Timing timing;
    double peakBytes = 0;
};

bool isOnPath(const QString& program);
QString thisProgram();

/// Runs it in `folder`, and throws if it fails.
Run runProgram(const QTemporaryDir& folder, const QString& program, const QStringList& arguments);

/// The least processor time of several runs.
double leastSeconds(int rounds, const QTemporaryDir& folder, const QString& program,
                    const QStringList& arguments);

/// Makes this process's peak what it holds now, and returns that.
double resetPeakBytes();
double peakBytes();

} // namespace whorl::bench
