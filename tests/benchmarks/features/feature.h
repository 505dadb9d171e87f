#pragma once

#include "tests/benchmarks/support/timing.h"

#include <QString>

#include <vector>

namespace whorl::bench {

/// What is ten times larger in a feature's large input.
enum class Larger : std::uint8_t {
    /// It is timed once.
    Nothing,
    /// The case, whose size should not matter to this feature.
    IdleCase,
    Case,
    /// The files, marks or prints that it is given.
    Batch,
    Pixels,
    /// Both the queries and what they are compared with.
    BatchAndCase,
};

/// One feature on one input.
struct Measure {
    QString feature;
    Larger larger = Larger::Nothing;
    Timing time = {0, 0};
    double peakBytes = 0;
    /// Of the interface thread; 0 on the command line.
    Timing hold = {0, 0};
    /// Empty unless it failed.
    QString problem = {};
};

using Measures = std::vector<Measure>;

} // namespace whorl::bench
