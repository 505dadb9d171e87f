#pragma once

#include "engine/matching/ridge_tracking.h"

namespace whorl {

/// What speaks for and against one way of laying the query on a known print: the score model's inputs.
/// Changing a term means training that model again.
enum EvidenceTerm : std::uint8_t {
    PairingWeight,
    SeedSupport,
    PairCount,
    ReliablePairs,
    PairLikeness,
    ClosePairs,
    PairsOfOneType,
    PairsInStep,
    PairTurnError,
    UnpairedInQuery,
    ClearUnpairedInQuery,
    UnpairedInKnown,
    ClearUnpairedInKnown,
    Overlap,
    ClearOverlap,
    FlowAgrees,
    FlowDiffers,
    CurvedOverlap,
    CurvedFlowAgrees,
    SpacingDiffers,
    Coherent,
    Predicted,
    WellPredicted,
    Settled,
    WellSettled,
    Opposed,
    ClearSettled,
    CurvedSettled,
    Corrections,
    Strain,
    QueryArea,
    QueryMinutiae,
    KnownMinutiae,
    WithoutImage,
    Inverted,
    EvidenceTermCount
};

using Evidence = std::array<float, EvidenceTermCount>;

/// Two prints, and how alike each two of their minutiae are.
struct PrintPair {
    const UnpackedPrint& query;
    const RidgeBlocks& blocks;
    const UnpackedPrint& known;
    const DistanceTable& distances;
};

Evidence gatherEvidence(const PrintPair& prints, const GrownPairing& pairing, bool inverted);

} // namespace whorl
