#pragma once

#include "engine/core/geometry.h"

#include <vector>

namespace whorl {

/// Indexes into the two prints' minutiae.
struct MinutiaPair {
    int query = 0;
    int known = 0;

    bool operator==(const MinutiaPair&) const = default;
};

struct Comparison {
    /// Higher is more alike; 0 when nothing corresponds. Always a whole number of hundredths.
    double score = 0;
    std::vector<MinutiaPair> pairs;
    /// Takes the query onto the known print, in pixels at 500 ppi.
    Alignment alignment;
};

} // namespace whorl
