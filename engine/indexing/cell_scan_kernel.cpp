#include "engine/indexing/cell_scan.h"

#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/indexing/cell_scan_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void rankMinutiae(const CellTable::Fits& rows, const CellTable::Fits& columns, int depth,
                  std::uint8_t* likeliest) {
    constexpr int side = CellTable::cellsEachWay;
    const hn::CappedTag<std::int16_t, 32> d;
    const hn::Rebind<std::int8_t, decltype(d)> narrow;
    const int lanes = static_cast<int>(hn::Lanes(d));
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; column += lanes) {
            auto first = hn::Set(d, INT16_MIN), second = first, third = first, fourth = first;
            for (int minutia = 0; minutia < rows.height(); ++minutia) {
                // The fit in the high bits and the minutia in the low seven, so that one comparison moves
                // both.
                auto offered =
                    hn::Add(hn::ShiftLeft<7>(hn::PromoteTo(d, hn::LoadU(narrow, &columns(column, minutia)))),
                            hn::Set(d, static_cast<std::int16_t>(rows(row, minutia) * 128 + minutia)));
                for (auto* held : {&first, &second, &third, &fourth}) {
                    const auto lower = hn::Min(*held, offered);
                    *held = hn::Max(*held, offered);
                    offered = lower;
                }
            }
            std::array<std::array<std::int16_t, 32>, 4> best;
            hn::StoreU(first, d, best[0].data());
            hn::StoreU(second, d, best[1].data());
            hn::StoreU(third, d, best[2].data());
            hn::StoreU(fourth, d, best[3].data());
            for (int lane = 0; lane < lanes; ++lane)
                for (int rank = 0; rank < depth; ++rank)
                    *likeliest++ = best[rank][lane] & 127;
        }
}

// Plain code, since gathers are no quicker. Being compiled for each instruction set gives it popcount.
template <int depth>
HWY_INLINE int scanAtDepth(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures,
                           int count, int farthest, CellHit* HWY_RESTRICT hits) {
    const std::uint8_t* likeliest = table.likeliest.data();
    const std::uint64_t* own = table.signatures.data();
    int found = 0;
#pragma GCC unroll 8
    for (std::ptrdiff_t known = 0; known < count; ++known) {
        std::uint16_t cell = 0;
        std::uint64_t signature = 0;
        std::memcpy(&cell, cells + known * sizeof cell, sizeof cell);
        std::memcpy(&signature, signatures + known * sizeof signature, sizeof signature);
        for (int rank = 0; rank < depth; ++rank) {
            const std::uint8_t query = likeliest[std::size_t{cell} * depth + rank];
            const auto distance = static_cast<int>(hwy::PopCount(signature ^ own[query]));
            if (HWY_UNLIKELY(distance <= farthest))
                hits[found++] = {static_cast<std::uint8_t>(known), query, static_cast<std::uint8_t>(distance),
                                 0};
        }
    }
    return found;
}

int scanEntry(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures, int count,
              int farthest, CellHit* hits) {
    return table.depth == 1 ? scanAtDepth<1>(table, cells, signatures, count, farthest, hits)
                            : scanAtDepth<4>(table, cells, signatures, count, farthest, hits);
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(rankMinutiae);
HWY_EXPORT(scanEntry);

std::vector<std::uint8_t> likeliestMinutiae(const CellTable::Fits& rows, const CellTable::Fits& columns,
                                            int depth) {
    std::vector<std::uint8_t> likeliest(std::size_t{CellTable::cellsEachWay} * CellTable::cellsEachWay *
                                        depth);
    HWY_DYNAMIC_DISPATCH(rankMinutiae)(rows, columns, depth, likeliest.data());
    return likeliest;
}

int scanCells(const CellTable& table, const std::uint8_t* cells, const std::uint8_t* signatures, int count,
              int farthest, CellHit* hits) {
    return HWY_DYNAMIC_DISPATCH(scanEntry)(table, cells, signatures, count, farthest, hits);
}

} // namespace whorl
#endif
