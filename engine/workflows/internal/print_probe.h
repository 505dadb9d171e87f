#pragma once

#include "engine/matching/probe.h"
#include "engine/storage/searches.h"

namespace whorl {

/// A query print, as it is or flipped, ready for the matcher. Searches and single comparisons both go through
/// it, which is why their scores agree.
struct PrintProbe {
    PrintProbe(const PrintTemplate& query, bool flipped, TurnLimit limit = {});

    /// The comparison with its pairs as places, which outlast the templates.
    PrintMatch matchOf(const Comparison& comparison, ByteView knownDetail) const;

    Probe probe;
    std::vector<Minutia> minutiae;
    bool mirrored;
    bool mark;
    /// For the hashing index alone.
    std::vector<Point> pores;
};

} // namespace whorl
