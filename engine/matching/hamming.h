#pragma once

#include "engine/matching/screening_record.h"

namespace whorl {

/// Differing bits between each query descriptor and each known one, capped at 255. Cells beyond the two
/// counts hold nothing of use.
using DistanceTable = std::array<std::array<std::uint8_t, mostDescribed>, mostDescribed>;

/// A query's descriptors as popcount tables: for each four bits, how many differ from each possible four.
/// One byte shuffle then counts them against a whole vector of known descriptors.
class HammingQuery {
public:
    explicit HammingQuery(const ScreeningRecord& query);

    /// Fills the first `rows` rows.
    void measure(const ScreeningRecord& known, int rows, DistanceTable& distances) const;

private:
    struct alignas(16) NibbleCounts {
        std::array<std::uint8_t, 16> counts;
    };
    std::vector<NibbleCounts> tables_;
};

/// For each of the first rows, its least distance × 256 + the column that has it (the first, in a tie).
void nearestColumns(const DistanceTable& distances, int columns, std::span<std::uint16_t> nearest);

} // namespace whorl
