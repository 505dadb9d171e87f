#include "engine/matching/hamming.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/matching/hamming_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes8 = hn::CappedTag<std::uint8_t, ScreeningRecord::blockSize>;
using Counts = hn::Vec<Lanes8>;
constexpr int rowsAtOnce = 4;
constexpr int tableBytes = 16;
constexpr int rowBytes = 2 * sizeof(Descriptor) * tableBytes;

HWY_INLINE Counts lookUp(const std::uint8_t* table, Counts nibbles) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(Lanes8(), table[hn::GetLane(nibbles)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(Lanes8(), table), nibbles);
#endif
}

HWY_INLINE Counts addByte(Counts sum, const std::uint8_t* tables, Counts low, Counts high) {
    return hn::SaturatedAdd(sum, hn::Add(lookUp(tables, low), lookUp(tables + tableBytes, high)));
}

void measureDistances(const std::uint8_t* tables, int rows, const ScreeningRecord& known,
                      DistanceTable& distances) {
    const Lanes8 d;
    for (int row = 0; row < rows; row += rowsAtOnce)
        for (int column = 0; column < known.size(); column += static_cast<int>(hn::Lanes(d))) {
            Counts sum0 = hn::Zero(d), sum1 = sum0, sum2 = sum0, sum3 = sum0;
            const std::uint8_t* table = tables + row * rowBytes;
            const std::uint8_t* plane = known.plane(column, 0);
            for (std::size_t byte = 0; byte < sizeof(Descriptor); ++byte) {
                const Counts bits = hn::LoadU(d, plane);
                const Counts low = hn::And(bits, hn::Set(d, 15)), high = hn::ShiftRight<4>(bits);
                sum0 = addByte(sum0, table, low, high);
                sum1 = addByte(sum1, table + rowBytes, low, high);
                sum2 = addByte(sum2, table + 2 * rowBytes, low, high);
                sum3 = addByte(sum3, table + 3 * rowBytes, low, high);
                table += 2 * tableBytes;
                plane += ScreeningRecord::blockSize;
            }
            hn::StoreU(sum0, d, &distances[row][column]);
            hn::StoreU(sum1, d, &distances[row + 1][column]);
            hn::StoreU(sum2, d, &distances[row + 2][column]);
            hn::StoreU(sum3, d, &distances[row + 3][column]);
        }
}

void findNearest(const DistanceTable& distances, int columns, std::span<std::uint16_t> nearest) {
    const hn::CappedTag<std::uint16_t, ScreeningRecord::blockSize> d;
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    // Columns past the end get every bit set, and so never win.
    alignas(64) std::array<std::uint16_t, mostDescribed> labels;
    for (int column = 0; column < mostDescribed; ++column)
        labels[column] = column < columns ? column : 0xFFFF;
    for (std::size_t row = 0; row < nearest.size(); ++row) {
        auto least = hn::Set(d, 0xFFFF);
        for (int column = 0; column < columns; column += static_cast<int>(hn::Lanes(d))) {
            const auto wide = hn::PromoteTo(d, hn::LoadU(narrow, &distances[row][column]));
            least = hn::Min(least, hn::Or(hn::ShiftLeft<8>(wide), hn::Load(d, &labels[column])));
        }
        nearest[row] = hn::GetLane(hn::MinOfLanes(d, least));
    }
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(measureDistances);
HWY_EXPORT(findNearest);

HammingQuery::HammingQuery(const ScreeningRecord& query) {
    // A whole number of blocks, since the kernel takes several rows at once.
    constexpr int block = ScreeningRecord::blockSize;
    for (int index = 0; index < (query.size() + block - 1) / block * block; ++index)
        for (int nibble = 0; nibble < 2 * static_cast<int>(sizeof(Descriptor)); ++nibble) {
            const unsigned bits = (*query.plane(index, nibble / 2) >> (nibble % 2 * 4)) & 15U;
            static constexpr auto tableOf = [] {
                std::array<NibbleCounts, 16> tables{};
                for (unsigned a = 0; a < 16; ++a)
                    for (unsigned b = 0; b < 16; ++b)
                        tables[a].counts[b] = static_cast<std::uint8_t>(std::popcount(a ^ b));
                return tables;
            }();
            tables_.push_back(tableOf[bits]);
        }
}

void HammingQuery::measure(const ScreeningRecord& known, int rows, DistanceTable& distances) const {
    HWY_DYNAMIC_DISPATCH(measureDistances)(reinterpret_cast<const std::uint8_t*>(tables_.data()), rows, known,
                                           distances);
}

void nearestColumns(const DistanceTable& distances, int columns, std::span<std::uint16_t> nearest) {
    HWY_DYNAMIC_DISPATCH(findNearest)(distances, columns, nearest);
}

} // namespace whorl
#endif
