#pragma once

#include "engine/indexing/index_settings.h"
#include "engine/workflows/evaluation/print_trials.h"

namespace whorl {

/// One search that has a mate, through an index.
struct MateRetrieval {
    /// Its place among the trials.
    std::size_t trial = 0;
    /// The least penetration that retrieves the mate; infinite if either print could not be used.
    double needed = INFINITY;
    /// For reference codes: the mate's Hamming distance, and the share of the gallery within each distance.
    std::optional<int> mateDistance = {};
    std::vector<float> shareWithinRadius = {};
};

struct IndexResult {
    IndexSettings settings;
    std::vector<MateRetrieval> retrievals = {};
    /// Processor time, over all of them, to prepare the query and read the codes.
    double seconds = 0;
};

/// Trains the index on each fold's gallery, as a case would, and retrieves for the trials that have a mate.
IndexResult runIndexTrials(const IndexSettings& settings, const Protocol& prints,
                           const SampleTemplates& templates, std::span<const Trial> trials, const Job& job);

/// For hashing: how many minutiae of the first fold's gallery lie in each bucket that holds any.
std::vector<std::size_t> galleryBucketSizes(const IndexSettings& settings, const Protocol& prints,
                                            const SampleTemplates& templates, const Job& job);

} // namespace whorl
