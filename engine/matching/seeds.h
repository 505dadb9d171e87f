#pragma once

#include "engine/core/comparison.h"
#include "engine/matching/hamming.h"

namespace whorl {

/// A guess at how the query lies on the known print, from a cluster of pairs that agree.
struct Seed {
    MinutiaPair pair;
    Point turn;
    int support = 0;
};

/// The best supported guesses that differ from each other, best first.
std::vector<Seed> findSeeds(const ScreeningRecord& query, const ScreeningRecord& known,
                            const DistanceTable& distances, int most);

/// The support of the best guess, found among far fewer pairs: each of the first `rows` query minutiae with
/// its nearest known one.
int quickSupport(const ScreeningRecord& query, const ScreeningRecord& known, const DistanceTable& distances,
                 int rows);

} // namespace whorl
