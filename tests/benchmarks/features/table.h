#pragma once

#include "tests/benchmarks/features/feature.h"

#include <QStringList>

namespace whorl::bench {

/// Prints a Markdown table as its rows come, and judges them.
class FeatureTable {
public:
    /// On a busy machine, a hold is judged by the thread's own processor time.
    explicit FeatureTable(bool busyMachine);

    void add(const QString& group, const Measures& small, const Measures& large);

    /// A sentence for each failure, long hold and undue growth.
    const QStringList& faults() const { return faults_; }

private:
    void addRow(const QString& group, const Measure& small, const Measure* large);
    void judge(const QString& name, const Measure& measure);

    bool busyMachine_;
    QStringList faults_;
};

} // namespace whorl::bench
