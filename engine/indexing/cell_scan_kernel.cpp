#include "engine/indexing/cell_scan.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/indexing/cell_scan_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// Plain code, since gathers are no quicker. It is compiled for each instruction set to get the popcount
// instruction.
HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {

template <int depth>
HWY_INLINE int scanAtDepth(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures,
                           int count, CellHit* HWY_RESTRICT hits) {
    const std::uint8_t* likeliest = table.likeliest.data();
    const std::uint64_t* own = table.signatures.data();
    const std::size_t farthest = table.farthest;
    int found = 0;
#pragma GCC unroll 4
    for (int known = 0; known < count; ++known) {
        std::uint16_t cell = 0;
        std::uint64_t signature = 0;
        std::memcpy(&cell, cells + known * sizeof cell, sizeof cell);
        std::memcpy(&signature, signatures + known * sizeof signature, sizeof signature);
        for (int rank = 0; rank < depth; ++rank) {
            const std::uint8_t query = likeliest[cell * depth + rank];
            const std::size_t distance = hwy::PopCount(signature ^ own[query]);
            if (HWY_UNLIKELY(distance <= farthest))
                hits[found++] = {static_cast<std::uint8_t>(known), query, static_cast<std::uint8_t>(distance),
                                 0};
        }
    }
    return found;
}

int scanEntry(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures, int count,
              CellHit* hits) {
    if (table.depth == 1)
        return scanAtDepth<1>(table, cells, signatures, count, hits);
    return table.depth == 2 ? scanAtDepth<2>(table, cells, signatures, count, hits)
                            : scanAtDepth<4>(table, cells, signatures, count, hits);
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(scanEntry);

int scanCells(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures, int count,
              CellHit* hits) {
    return HWY_DYNAMIC_DISPATCH(scanEntry)(table, cells, signatures, count, hits);
}

} // namespace whorl
#endif
