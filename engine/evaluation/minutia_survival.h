#pragma once

#include "engine/core/features.h"

namespace whorl {

/// A minutia is kept if the copy has one within this many pixels at 500 ppi, and degrees, of either type.
inline constexpr int survivalPixels = 10;
inline constexpr int survivalDegrees = 20;

struct SurvivalCounts {
    int kept = 0;
    int lost = 0;
    int invented = 0;

    /// Kept ÷ found in the copy. Finding none scores 0, unless the original has none either.
    double accuracy() const { return kept + invented > 0 ? 1.0 * kept / (kept + invented) : lost == 0; }
    /// Kept ÷ found in the original.
    double recall() const { return kept + lost > 0 ? 1.0 * kept / (kept + lost) : 1; }
    bool operator==(const SurvivalCounts&) const = default;
};

struct MinutiaSurvival {
    /// As the copy has them.
    std::vector<Minutia> kept;
    std::vector<Minutia> lost;
    std::vector<Minutia> invented;

    SurvivalCounts counts() const {
        return {static_cast<int>(kept.size()), static_cast<int>(lost.size()),
                static_cast<int>(invented.size())};
    }
};

/// Pairs as many as can be paired one to one.
MinutiaSurvival minutiaSurvival(std::span<const Minutia> original, std::span<const Minutia> copy);

} // namespace whorl
