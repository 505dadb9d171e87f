#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// A query as the scan of the default index needs it.
struct CellTable {
    static constexpr int cellsEachWay = 256;
    /// A row for each of up to 128 minutiae: how well it fits each row, or each column, of cells.
    using Fits = Grid<std::int8_t>;

    /// For each cell, the `depth` minutiae of the query that are likeliest to fall in it: 1 or 4.
    int depth = 1;
    std::vector<std::uint8_t> likeliest;
    /// The first 64 bits of each minutia's descriptor.
    std::vector<std::uint64_t> signatures;
};

std::vector<std::uint8_t> likeliestMinutiae(const CellTable::Fits& rows, const CellTable::Fits& columns,
                                            int depth);

/// An entry's minutia that met one of the query's.
struct CellHit {
    std::uint8_t known;
    std::uint8_t query;
    std::uint8_t distance;
    std::uint8_t unused;
};

/// Looks up `count` minutiae, given as 16-bit cells and 64-bit signatures at any alignment. Signatures meet
/// if they differ in at most `farthest` bits. `hits` has room for `count` × depth. Returns how many it wrote.
int scanCells(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures, int count,
              int farthest, CellHit* hits);

} // namespace whorl
