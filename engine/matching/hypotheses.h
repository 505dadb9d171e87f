#pragma once

#include "engine/matching/evidence.h"

namespace whorl {

/// One way of laying the query on a known print.
struct Hypothesis {
    std::vector<MinutiaPair> pairs;
    Evidence evidence;
};

/// The few likeliest ways, each followed through to its evidence.
std::vector<Hypothesis> testHypotheses(const PrintPair& prints);

} // namespace whorl
