#include "engine/matching/probe.h"

#include "engine/matching/hypotheses.h"
#include "engine/matching/score_model.h"
#include "engine/matching/score_scale.h"

namespace whorl {
namespace {

/// The turn and shift that best take the paired query minutiae onto their partners.
Alignment fitAlignment(const UnpackedPrint& query, const UnpackedPrint& known,
                       const std::vector<MinutiaPair>& pairs) {
    Point queryMean, knownMean, turn;
    for (const auto [q, k] : pairs) {
        queryMean = queryMean + query.position(q) * (1.0F / pairs.size());
        knownMean = knownMean + known.position(k) * (1.0F / pairs.size());
    }
    constexpr float directionWeight = 400; // as much as a lever of 20 pixels, so that one pair is enough
    for (const auto [q, k] : pairs)
        turn = turn + turned(known.position(k) - knownMean, conjugated(query.position(q) - queryMean)) +
               vectorOf(static_cast<ByteAngle>(known.record.direction(k) - query.record.direction(q))) *
                   directionWeight;
    const float radians = std::atan2(turn.y, turn.x);
    return {radians, knownMean - turned(queryMean, unitVector(radians))};
}

} // namespace

struct Probe::Prepared {
    explicit Prepared(PrintTemplate query)
        : packed(std::move(query)), print(packed), descriptors(print.record), blocks(print.features) {}

    PrintTemplate packed;
    UnpackedPrint print;
    HammingQuery descriptors;
    RidgeBlocks blocks;
};

Probe::Probe(const PrintTemplate& query, TurnLimit limit)
    : prepared_(std::make_unique<Prepared>(query)), limit_(limit) {}
Probe::~Probe() = default;
Probe::Probe(Probe&&) noexcept = default;
Probe& Probe::operator=(Probe&&) noexcept = default;

const PrintTemplate& Probe::query() const {
    return prepared_->packed;
}

int Probe::screen(ByteView knownScreening) const {
    const int screenedMinutiae = 64;
    const ScreeningRecord known(knownScreening);
    const int rows = std::min(prepared_->print.size(), screenedMinutiae);
    DistanceTable distances;
    prepared_->descriptors.measure(known, rows, distances);
    return quickSupport(prepared_->print.record, known, distances, rows);
}

Comparison Probe::compare(const PrintTemplate& known) const {
    const UnpackedPrint other(known);
    DistanceTable distances{};
    prepared_->descriptors.measure(other.record, prepared_->print.size(), distances);

    const auto allowed = [&](const std::vector<MinutiaPair>& pairs) {
        return limit_.reach >= pi ||
               std::abs(angleDifference(fitAlignment(prepared_->print, other, pairs).radians,
                                        limit_.radians)) <= limit_.reach;
    };
    Comparison best;
    for (Hypothesis& hypothesis : testHypotheses({prepared_->print, prepared_->blocks, other, distances}))
        if (const double score = calibratedScore(weighEvidence(hypothesis.evidence));
            score > best.score && allowed(hypothesis.pairs)) {
            best.score = score;
            best.pairs = std::move(hypothesis.pairs);
        }
    if (!best.pairs.empty())
        best.alignment = fitAlignment(prepared_->print, other, best.pairs);
    return best;
}

} // namespace whorl
