#include "engine/matching/ridge_tracking.h"

#include <queue>
#include <utility>

namespace whorl {
namespace {

struct BlockSums {
    float weight = 0;
    float flow = 0;
    float spacing = 0;
    /// The query's phase less the known print's, as a vector.
    Point lag;
};

/// The warp around one block: where its centre goes, and a step right and a step down.
struct LocalWarp {
    Point centre, right, down;

    Point step(Point offset) const { return right * offset.x + down * offset.y; }
    /// A normal turns as the ridges beside it do. The result is not of unit length.
    Point normal(Point vector) const {
        const Point along = step({vector.y, -vector.x});
        return {-along.y, along.x};
    }
};

std::vector<LocalWarp> localWarps(const std::vector<Point>& centres, const SkinWarp& warp) {
    constexpr float lever = 4;
    std::vector<Point> points;
    points.reserve(3 * centres.size());
    for (const Point centre : centres)
        points.insert(points.end(), {centre, centre + Point{lever, 0}, centre + Point{0, lever}});
    points = warp.map(points);
    std::vector<LocalWarp> warps(centres.size());
    for (std::size_t i = 0; i < warps.size(); ++i) {
        const Point centre = points[3 * i];
        warps[i] = {centre, (points[3 * i + 1] - centre) * (1 / lever),
                    (points[3 * i + 2] - centre) * (1 / lever)};
    }
    return warps;
}

class RidgeTracker {
public:
    RidgeTracker(const RidgeBlocks& blocks, const PrintFeatures& known, const SkinWarp& warp, bool inverted)
        : blocks_(blocks),
          known_(known),
          warps_(localWarps(blocks.centres, warp)),
          polarity_(inverted ? 128 : 0),
          hasPhase_(blocks.hasPhase && !known.phase.empty()),
          results_(warps_.size()),
          states_(warps_.size()) {}

    void offer(int block, float priority) {
        if (block >= 0 && !states_[block].visited)
            front_.push(std::uint64_t{std::bit_cast<std::uint32_t>(states_[block].priority += priority)}
                            << 32 |
                        block);
    }

    std::vector<BlockAgreement> run() && {
        while (!front_.empty()) {
            const auto block = static_cast<int>(front_.top() & 0xFFFFFFFF);
            front_.pop();
            if (std::exchange(states_[block].visited, true))
                continue;
            follow(block);
            if (results_[block].weight > 0)
                for (const auto [neighbour, nearness] : blocks_.blocks[block].neighbours)
                    if (nearness == 1)
                        offer(neighbour, states_[block].trust);
        }
        if (hasPhase_)
            for (int block = 0; block < static_cast<int>(results_.size()); ++block)
                settle(block);
        return std::move(results_);
    }

private:
    struct State {
        bool visited = false;
        float priority = 0;
        float trust = 0;
        /// The mean lag when the block was measured, and the correction that it was measured with.
        Point lag, measuredAt;
    };

    /// The mean correction of the neighbours that have been visited.
    Point neighboursShift(int block) const {
        Point sum;
        float total = 0.03F; // with no trusted neighbour, back to the pairing's warp
        for (const auto [neighbour, nearness] : blocks_.blocks[block].neighbours) {
            const float weight = nearness * states_[neighbour].trust;
            sum = sum + results_[neighbour].shift * weight;
            total += weight;
        }
        return sum * (1 / total);
    }

    BlockSums measure(int block, Point shift) const {
        BlockSums sums;
        const LocalWarp& warp = warps_[block];
        for (const RidgeBlocks::Cell& cell : blocks_.blocks[block].cells) {
            const Point place = warp.centre + warp.step(cell.offset + shift);
            const int x = ridgeCellOf(place.x), y = ridgeCellOf(place.y);
            if (!known_.field.contains(x, y))
                continue;
            const RidgeCell other = known_.field(x, y);
            const float weight = std::min(cell.weight, cellWeight(other));
            const Point normal = normalOf(other.orientation), own = warp.normal(cell.normal);
            const float along = dot(own, normal);
            sums.weight += weight;
            sums.flow += weight * (2 * along * along / (dot(own, own) + 1e-6F) - 1);
            if (!hasPhase_)
                continue;
            const float period = other.period + 0.5F;
            const int phase =
                known_.phase(x, y) +
                static_cast<int>(dot(place - ridgeCellCentre(x, y), normal) * (8 * 256) / period);
            const int sense = 1 - 2 * static_cast<int>(std::signbit(along));
            sums.spacing += weight * (roughLog(period) - cell.logPeriod);
            sums.lag =
                sums.lag + vectorOf(static_cast<ByteAngle>(cell.phase + polarity_ - sense * phase)) * weight;
        }
        return sums;
    }

    void follow(int block) {
        BlockAgreement& result = results_[block];
        State& state = states_[block];
        state.measuredAt = neighboursShift(block);
        const BlockSums sums = measure(block, state.measuredAt);
        if (sums.weight == 0)
            return;
        state.lag = sums.lag * (1 / sums.weight);
        result.weight = sums.weight;
        result.flow = sums.flow / sums.weight;
        result.spacing = sums.spacing / sums.weight;
        result.coherence = length(state.lag);
        result.predicted = state.lag.x;
        const RidgeBlocks::Block& own = blocks_.blocks[block];
        const float gain = std::min(1.0F, 1.2F * result.coherence);
        result.shift = state.measuredAt + own.normal * (gain * radiansOf(state.lag) * own.period / (2 * pi));
        state.trust = 0.01F + std::sqrt(sums.weight) / 3 * result.coherence *
                                  square((result.coherence + result.predicted) / 2);
    }

    /// Moving across the ridges only turns the lag, so the block need not be measured again.
    void settle(int block) {
        const RidgeBlocks::Block& own = blocks_.blocks[block];
        const float periods =
            dot(neighboursShift(block) - states_[block].measuredAt, own.normal) / (own.period + 0.1F);
        results_[block].settled =
            dot(states_[block].lag, vectorOf(static_cast<ByteAngle>(static_cast<int>(256 * periods))));
    }

    const RidgeBlocks& blocks_;
    const PrintFeatures& known_;
    std::vector<LocalWarp> warps_;
    int polarity_;
    bool hasPhase_;
    std::vector<BlockAgreement> results_;
    std::vector<State> states_;
    /// A priority's bits, then its block: positive floats sort as their bits do.
    std::priority_queue<std::uint64_t> front_;
};

} // namespace

std::vector<BlockAgreement> trackRidges(const RidgeBlocks& blocks, const UnpackedPrint& query,
                                        const PrintFeatures& known, const GrownPairing& pairing,
                                        bool inverted) {
    RidgeTracker tracker(blocks, known, pairing.warp, inverted);
    // Later pairs only start a new front where the first has stalled.
    float priority = 0.15F;
    for (const MinutiaPair pair : pairing.pairs)
        tracker.offer(blocks.at(query.position(pair.query)), priority *= 0.97F);
    return std::move(tracker).run();
}

} // namespace whorl
