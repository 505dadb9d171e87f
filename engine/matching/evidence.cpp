#include "engine/matching/evidence.h"

#include <bitset>

namespace whorl {
namespace {

/// 0 at `from`, rising to 1 at `to`.
float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

void addRidgeEvidence(const RidgeBlocks& blocks, const std::vector<BlockAgreement>& agreements,
                      Evidence& sums) {
    constexpr float cellsPerBlock = RidgeBlocks::side * RidgeBlocks::side;
    float spacingSum = 0, spacingSquares = 0;
    for (std::size_t i = 0; i < agreements.size(); ++i) {
        const BlockAgreement& block = agreements[i];
        const float weight = block.weight / cellsPerBlock, curved = weight * blocks.blocks[i].curvature;
        sums[QueryArea] += blocks.blocks[i].cells.size() / cellsPerBlock;
        if (weight == 0)
            continue;
        sums[Overlap] += weight;
        sums[ClearOverlap] += weight * weight;
        sums[FlowAgrees] += weight * ramp(block.flow, 0.88F, 1);
        sums[FlowDiffers] += weight * ramp(block.flow, 0.9F, 0.4F);
        sums[CurvedOverlap] += curved;
        sums[CurvedFlowAgrees] += curved * ramp(block.flow, 0.7F, 1);
        spacingSum += weight * block.spacing;
        spacingSquares += weight * square(block.spacing);
        sums[Coherent] += weight * ramp(block.coherence, 0.5F, 1);
        sums[Predicted] += weight * ramp(block.predicted, -0.2F, 1);
        sums[WellPredicted] += weight * ramp(block.predicted, 0.6F, 1);
        sums[Settled] += weight * ramp(block.settled, 0, 1);
        sums[WellSettled] += weight * ramp(block.settled, 0.7F, 1);
        sums[Opposed] += weight * ramp(block.settled, 0.3F, -0.3F);
        sums[ClearSettled] += weight * weight * ramp(block.settled, 0.3F, 1);
        sums[CurvedSettled] += curved * ramp(block.settled, 0.3F, 1);
        sums[Corrections] += weight * ramp(length(block.shift), 0, 8);
    }
    sums[SpacingDiffers] =
        100 * std::max(0.0F, spacingSquares - square(spacingSum) / (sums[Overlap] + 1e-3F));
}

void addPairEvidence(const PrintPair& prints, const GrownPairing& pairing,
                     const std::vector<BlockAgreement>& agreements, Evidence& sums) {
    const ByteAngle turn = toByteAngle(radiansOf(pairing.warp.turn()));
    const Point from = prints.query.position(pairing.pairs[0].query),
                to = prints.known.position(pairing.pairs[0].known);
    for (const auto [q, k] : pairing.pairs) {
        const float reliability = std::min(prints.query.reliability(q), prints.known.reliability(k));
        const int block = prints.blocks.at(prints.query.position(q));
        const BlockAgreement ridges = block < 0 ? BlockAgreement{} : agreements[block];
        const Point error = prints.known.position(k) - pairing.warp.expected(q);
        const Point span = prints.query.position(q) - from;
        const int turnError = angleSteps(prints.known.record.direction(k),
                                         static_cast<ByteAngle>(prints.query.record.direction(q) + turn));
        sums[PairCount] += 1;
        sums[ReliablePairs] += reliability;
        sums[PairLikeness] += ramp(prints.distances[q][k], 100, 30);
        sums[ClosePairs] += ramp(length(error), 5, 1);
        sums[PairsOfOneType] +=
            prints.query.features.minutiae[q].type == prints.known.features.minutiae[k].type ? reliability
                                                                                             : 0;
        sums[PairsInStep] += ramp(ridges.settled, 0.2F, 0.9F);
        sums[PairTurnError] += ramp(static_cast<float>(std::abs(turnError)), 0, 16);
        sums[Strain] += 10 * length(prints.known.position(k) - to - turned(span, pairing.warp.turn())) /
                        (length(span) + 40);
    }
}

/// A clear minutia counts against the match if the other print is clear there too, and has none.
void addUnpairedEvidence(const PrintPair& prints, const GrownPairing& pairing, Evidence& sums) {
    std::bitset<mostDescribed> pairedQuery, pairedKnown;
    for (const auto [q, k] : pairing.pairs) {
        pairedQuery.set(q);
        pairedKnown.set(k);
    }
    const auto count = [&](float reliability, const RidgeField& other, Point place, EvidenceTerm any,
                           EvidenceTerm clear) {
        const float weight = std::min(reliability, cellWeight(ridgeCellAt(other, place)));
        sums[any] += weight;
        sums[clear] += ramp(weight, 0.4F, 0.9F);
    };
    for (int q = 0; q < prints.query.size(); ++q)
        if (!pairedQuery[q])
            count(prints.query.reliability(q), prints.known.features.field, pairing.warp.expected(q),
                  UnpairedInQuery, ClearUnpairedInQuery);
    const Point unturn = conjugated(pairing.warp.turn());
    const MinutiaPair anchor = pairing.pairs[0];
    for (int k = 0; k < prints.known.size(); ++k)
        if (!pairedKnown[k]) {
            const Point place =
                prints.query.position(anchor.query) +
                turned(prints.known.position(k) - prints.known.position(anchor.known), unturn);
            count(prints.known.reliability(k), prints.query.features.field, place, UnpairedInKnown,
                  ClearUnpairedInKnown);
        }
}

} // namespace

Evidence gatherEvidence(const PrintPair& prints, const GrownPairing& pairing, bool inverted) {
    const auto agreements =
        trackRidges(prints.blocks, prints.query, prints.known.features, pairing, inverted);
    Evidence sums{};
    addRidgeEvidence(prints.blocks, agreements, sums);
    addPairEvidence(prints, pairing, agreements, sums);
    addUnpairedEvidence(prints, pairing, sums);
    sums[PairingWeight] = std::max(0.0F, pairing.weight);
    sums[SeedSupport] = pairing.seedSupport / 30.0F;
    sums[QueryMinutiae] = static_cast<float>(prints.query.size());
    sums[KnownMinutiae] = static_cast<float>(prints.known.size());
    sums[WithoutImage] = prints.query.features.phase.empty() || prints.known.features.phase.empty() ? 1 : 0;
    sums[Inverted] = inverted ? 1 : 0;
    return sums;
}

} // namespace whorl
