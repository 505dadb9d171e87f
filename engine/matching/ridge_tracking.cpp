#include "engine/matching/ridge_tracking.h"

#include <queue>

namespace whorl {
namespace {

struct BlockSums {
    float weight = 0;
    float flow = 0;
    float spacing = 0;
    /// The query's phase less the known print's, as a vector.
    Point lag;
};

class RidgeTracker {
public:
    RidgeTracker(const RidgeBlocks& blocks, const PrintFeatures& known, const SkinWarp& warp, bool inverted)
        : blocks_(blocks),
          known_(known),
          turn_(warp.turn()),
          places_(warp.map(blocks.centres)),
          polarity_(inverted ? 128 : 0),
          hasPhase_(blocks.hasPhase && !known.phase.empty()),
          results_(places_.size()),
          trust_(places_.size(), unvisited) {}

    void startAt(int block, float priority) {
        if (block >= 0)
            front_.emplace(priority, block);
    }

    std::vector<BlockAgreement> run() && {
        std::vector<float> offered(places_.size());
        while (!front_.empty()) {
            const int block = front_.top().second;
            front_.pop();
            if (trust_[block] != unvisited)
                continue;
            follow(block);
            if (results_[block].weight > 0)
                forNeighbours(block, [&](int neighbour, float nearness) {
                    if (trust_[neighbour] == unvisited)
                        front_.emplace(offered[neighbour] += nearness * trust_[block], neighbour);
                });
        }
        if (hasPhase_)
            settle();
        return std::move(results_);
    }

private:
    static constexpr float unvisited = -1;

    template <class Visit>
    void forNeighbours(int block, Visit visit) const {
        const RidgeBlocks::Block& centre = blocks_.blocks[block];
        for (int down = -1; down <= 1; ++down)
            for (int right = -1; right <= 1; ++right)
                if (const int other = blocks_.at(centre.column + right, centre.row + down);
                    other >= 0 && other != block)
                    visit(other, down == 0 || right == 0 ? 1.0F : 0.6F);
    }

    /// The mean correction of the visited neighbours, and of the block itself with weight `own`.
    Point meanShift(int block, float own) const {
        Point sum = results_[block].shift * own;
        float total = own + 0.03F;
        forNeighbours(block, [&](int neighbour, float nearness) {
            const float weight = nearness * std::max(trust_[neighbour], 0.0F);
            sum = sum + results_[neighbour].shift * weight;
            total += weight;
        });
        return sum * (1 / total);
    }

    BlockSums measure(int block, Point shift) const {
        BlockSums sums;
        const Point centre = places_[block] + turned(shift, turn_);
        for (const RidgeBlocks::Cell& cell : blocks_.blocks[block].cells) {
            const Point place = centre + turned(cell.offset, turn_);
            const int x = ridgeCellOf(place.x), y = ridgeCellOf(place.y);
            if (!known_.field.contains(x, y))
                continue;
            const RidgeCell other = known_.field(x, y);
            const float weight = std::min(cell.weight, cellWeight(other));
            const Point normal = normalOf(other.orientation);
            const float cosine = dot(turned(cell.normal, turn_), normal);
            sums.weight += weight;
            sums.flow += weight * (2 * cosine * cosine - 1);
            if (!hasPhase_)
                continue;
            const float period = other.period + 0.5F;
            sums.spacing += weight * (roughLog(period) - cell.logPeriod);
            const int phase =
                known_.phase(x, y) +
                static_cast<int>(dot(place - ridgeCellCentre(x, y), normal) * (8 * 256) / period);
            sums.lag =
                sums.lag +
                vectorOf(static_cast<ByteAngle>(cell.phase + polarity_ + (cosine < 0 ? phase : -phase))) *
                    weight;
        }
        return sums;
    }

    void follow(int block) {
        BlockAgreement& result = results_[block];
        result.shift = meanShift(block, 0);
        const BlockSums sums = measure(block, result.shift);
        trust_[block] = 0;
        if (sums.weight == 0)
            return;
        result.weight = sums.weight;
        result.flow = sums.flow / sums.weight;
        result.spacing = sums.spacing / sums.weight;
        result.coherence = length(sums.lag) / sums.weight;
        result.predicted = sums.lag.x / sums.weight;
        const RidgeBlocks::Block& own = blocks_.blocks[block];
        const float gain = std::min(1.0F, 1.2F * result.coherence);
        result.shift = result.shift + own.normal * (gain * radiansOf(sums.lag) * own.period / (2 * pi));
        trust_[block] = 0.01F + std::sqrt(sums.weight) / 3 * result.coherence *
                                    square((result.coherence + result.predicted) / 2);
    }

    void settle() {
        for (int block = 0; block < static_cast<int>(results_.size()); ++block)
            if (results_[block].weight > 0) {
                const BlockSums sums = measure(block, meanShift(block, 0.0F * trust_[block]));
                results_[block].settled = sums.weight > 0 ? sums.lag.x / sums.weight : 0;
            }
    }

    const RidgeBlocks& blocks_;
    const PrintFeatures& known_;
    Point turn_;
    std::vector<Point> places_;
    int polarity_;
    bool hasPhase_;
    std::vector<BlockAgreement> results_;
    std::vector<float> trust_;
    std::priority_queue<std::pair<float, int>> front_;
};

} // namespace

std::vector<BlockAgreement> trackRidges(const RidgeBlocks& blocks, const UnpackedPrint& query,
                                        const PrintFeatures& known, const Pairing& pairing, bool inverted) {
    RidgeTracker tracker(blocks, known, pairing.warp, inverted);
    // Later pairs only start a new front where the first has stalled.
    float priority = 0.3F;
    for (const MinutiaPair pair : pairing.pairs)
        tracker.startAt(blocks.at(query.position(pair.query)), priority *= 0.97F);
    return std::move(tracker).run();
}

} // namespace whorl
