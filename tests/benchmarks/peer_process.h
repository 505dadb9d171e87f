#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace whorl::bench {

struct Run {
    QByteArray output;
    double processorSeconds = 0;
};

/// Runs it in `folder`, and throws if it fails.
Run runProgram(const QTemporaryDir& folder, const QString& program, const QStringList& arguments);

/// The least processor time of several runs.
double leastSeconds(int rounds, const QTemporaryDir& folder, const QString& program,
                    const QStringList& arguments);

} // namespace whorl::bench
