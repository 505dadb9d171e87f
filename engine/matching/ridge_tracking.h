#pragma once

#include "engine/matching/pairing.h"
#include "engine/matching/ridge_blocks.h"

namespace whorl {

/// How one block agrees with the known print. All but `weight` are means over its cells.
struct BlockAgreement {
    /// The cells that lie on both prints, each counted by the poorer quality.
    float weight = 0;
    /// cos 2a of the angle between the two flows.
    float flow = 0;
    /// The log of the ratio of the ridge periods.
    float spacing = 0;
    /// 1 if the ridges of both keep in step across the block, wherever they start.
    float coherence = 0;
    /// 1 if they lay on each other just where the neighbouring blocks predicted, -1 if ridge met valley.
    float predicted = 0;
    /// The same, once the warp has been corrected and smoothed.
    float settled = 0;
    /// The correction to the pairing's warp, in the query's frame.
    Point shift;
};

/// Follows the ridges of both prints outwards from the paired minutiae, best agreement first, correcting the
/// warp to keep them in step. Between mates that takes small, smooth corrections; between others, every
/// minutia without a partner throws it out by a ridge. `inverted` takes the query's ridges as light on dark.
std::vector<BlockAgreement> trackRidges(const RidgeBlocks& blocks, const UnpackedPrint& query,
                                        const PrintFeatures& known, const GrownPairing& pairing,
                                        bool inverted);

} // namespace whorl
