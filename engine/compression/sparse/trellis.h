#pragma once

#include "engine/compression/sparse/indexes.h"

#include <memory>

namespace whorl::sparse {

/// The squared error, in steps², that one bit is usually worth.
constexpr float usualBitWorth = 0.33F;

/// Finds the indexes of least error plus rate, by Viterbi's algorithm. Costs are in 1/64 of a bit.
class Trellis {
public:
    static constexpr int costOfBit = 64;
    /// Sizes of coefficients are looked up in cells of 1/16 of a step, up to 12 steps.
    static constexpr int cellsPerStep = 16;
    static constexpr int cellCount = 12 * cellsPerStep;

    /// For a coefficient of one size and level: the best magnitude of each parity, in each quantiser.
    struct Branches {
        /// [2 × odd quantiser + parity], above `least`.
        std::array<std::uint16_t, 4> costs;
        std::array<std::uint8_t, 4> magnitudes;
        std::int32_t least;
    };

    /// What search() leaves for indexesOf().
    struct Paths {
        int cost;
        std::array<const Branches*, blockPixels> branches;
        /// What to add to the branches' magnitudes, for a coefficient past the last cell.
        std::array<std::int16_t, blockPixels> beyond;
        /// Of reaching each state, before each atom and after the last.
        std::array<std::array<std::uint16_t, stateCount>, blockPixels + 1> costs;
    };

    Trellis(const Model& model, float bitWorth);

    float bitWorth() const { return bitWorth_; }
    void search(const Block& coefficients, const Levels& levels, int step, Paths& paths);
    static Block indexesOf(const Paths& paths, const Block& coefficients);

private:
    /// Each level's are worked out when first needed.
    void tabulate(int level);
    float bitsOf(int level, int odd, int magnitude) const;

    const Model& model_;
    float bitWorth_;
    std::array<std::unique_ptr<std::array<Branches, cellCount>>, levelCount> tables_;
    std::array<std::array<std::array<float, Quantiser::symbols>, 2>, levelCount> symbolBits_{};
};

/// Fills `paths.costs` from `paths.branches`.
void extendPaths(Trellis::Paths& paths);

} // namespace whorl::sparse
