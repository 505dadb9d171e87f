#pragma once

#include <QString>

// Each prints its figures, and returns whether they meet their targets.
namespace whorl::bench {

/// Cards `first` to `first + count`, drawn from a pool of hands. Those that go wrong are kept in `keepIn`, if
/// given.
bool measureCardAccuracy(int first, int count, const QString& keepIn);

/// Of these scans at 500 and 1000 ppi; of generated ones where a path is empty.
bool measureCardSpeed(QString scan, QString fineScan);

} // namespace whorl::bench
