#pragma once

#include <cstdint>
#include <vector>

namespace whorl {

/// A query as the scan of the default index needs it.
struct CellTable {
    static constexpr int cells = 1 << 16;

    /// For each cell, the `depth` minutiae of the query that are likeliest to fall in it: 1, 2 or 4.
    int depth = 1;
    std::vector<std::uint8_t> likeliest;
    /// The first 64 bits of each minutia's descriptor.
    std::vector<std::uint64_t> signatures;
    /// Signatures that differ in more bits do not meet.
    int farthest = 0;
};

/// An entry's minutia that met one of the query's.
struct CellHit {
    std::uint8_t known;
    std::uint8_t query;
    std::uint8_t distance;
    std::uint8_t unused;
};

/// Looks up `count` minutiae, given as 16-bit cells and 64-bit signatures at any alignment. `hits` has room
/// for `count` × depth. Returns how many it wrote.
int scanCells(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures, int count,
              CellHit* hits);

} // namespace whorl
