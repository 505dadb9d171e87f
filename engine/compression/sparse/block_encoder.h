#pragma once

#include "engine/compression/sparse/prediction.h"
#include "engine/compression/sparse/rough_cost.h"
#include "engine/compression/sparse/trellis.h"

#include <functional>

namespace whorl::sparse {

/// What training learns from.
struct EncodedBlock {
    BlockAt at;
    const Prediction& prediction;
    /// The source less the prediction.
    const Block& residual;
    /// Before quantisation, and less their means.
    const Block& coefficients;
    const BlockCode& code;
};

/// How hard to look for each block's basis.
struct Effort {
    /// A basis is tried if it takes at most so many bits more to name than the likeliest: `reach`, plus
    /// `reachPerBit` for each bit that the block costs in the best of those within `reach`.
    float reach;
    float reachPerBit;
    /// Of the bases tried, this many go through the trellis.
    int shortlist;
};
constexpr Effort quickEffort{2, 0.03F, 3};
constexpr Effort fullEffort{4, 0.08F, 8};

/// Codes an image's blocks at one step.
class BlockEncoder {
public:
    using Observer = std::function<void(const EncodedBlock&)>;

    BlockEncoder(const Model& model, const GreyImage& image, int step, Effort effort, Observer observer = {});

    const Canvas& canvas() const { return canvas_; }
    /// Diagonals come in order, but may start again from any earlier one.
    void encodeDiagonal(int diagonal, Trellis& trellis, RangeEncoder& encoder);

private:
    struct Search {
        Block residual;
        /// With the bits that name the basis; infinite for those not tried.
        std::array<float, basisCount> costs;
        std::array<BlockInBasis, basisCount> inBases;
    };

    void encodeBatch(std::span<const BlockAt> batch, Trellis& trellis, RangeEncoder& encoder);
    Block residualOf(BlockAt at, const Prediction& prediction) const;
    void tryBases(int count, float bitWorth);
    BlockCode choose(const Prediction& prediction, const Search& search, Trellis& trellis,
                     Block& coefficients) const;

    const Model& model_;
    const GreyImage& image_;
    Effort effort_;
    Observer observer_;
    Canvas canvas_;
    Predictions predictions_{};
    std::vector<Search> searches_;
    Distribution basisOdds_;
};

} // namespace whorl::sparse
