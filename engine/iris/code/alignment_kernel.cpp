#include "engine/iris/code/alignment.h"

#include <climits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/iris/code/alignment_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint64_t, CodeProbe::sectorWords>;
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
// With four words a vector, a byte gains at most 8 from each of 16 vectors, and so never overflows.
using Counters = hn::Repartition<std::uint8_t, Words>;
HWY_INLINE hn::Vec<Words> widened(hn::Vec<Counters> counts) {
    return hn::SumsOf8(counts);
}
#else
using Counters = Words;
HWY_INLINE hn::Vec<Words> widened(hn::Vec<Counters> counts) {
    return counts;
}
#endif

/// Counts the bits that both codes show, and those of them that differ, over `words` words of the first
/// `planes` planes: at most a plane's worth in all.
template <int planes, int words>
HWY_INLINE SectorFit tallyBits(const CodeProbe& query, const KnownCode& known, int first, int turn,
                               int lift) {
    const Words d;
    auto compared = hn::Zero(Counters()), differing = compared;
    for (int plane = 0; plane < planes; ++plane) {
        const CodeProbe::Words moved = query.wordsAgainst(plane, turn, lift);
        for (int word = first; word < first + words; word += static_cast<int>(hn::Lanes(d))) {
            const auto shown =
                hn::And(hn::LoadU(d, moved.mask + word), hn::LoadU(d, &known.mask[plane][word]));
            const auto apart =
                hn::Xor(hn::LoadU(d, moved.bits + word), hn::LoadU(d, &known.bits[plane][word]));
            compared = hn::Add(compared, hn::PopulationCount(hn::BitCast(Counters(), shown)));
            differing =
                hn::Add(differing, hn::PopulationCount(hn::BitCast(Counters(), hn::And(shown, apart))));
        }
    }
    const std::uint64_t sums =
        hn::GetLane(hn::SumOfLanes(d, hn::Add(widened(compared), hn::ShiftLeft<32>(widened(differing)))));
    return {turn, lift, static_cast<int>(sums & 0xFFFF'FFFF), static_cast<int>(sums >> 32)};
}

HWY_INLINE int bestTurn(const CodeProbe& query, const KnownCode& known) {
    int best = 0, bestLead = INT_MIN;
    for (int turn = -CodeProbe::mostTurn; turn <= CodeProbe::mostTurn; turn += 2) {
        const SectorFit fit = tallyBits<1, planeWords>(query, known, 0, turn, 0);
        const int lead = fit.compared - 2 * fit.differing;
        best = lead > bestLead ? turn : best;
        bestLead = std::max(lead, bestLead);
    }
    return best;
}

HWY_INLINE SectorFit fitSector(const CodeProbe& query, const KnownCode& known, int sector, int turn, int slip,
                               int lift) {
    constexpr int words = CodeProbe::sectorWords;
    SectorFit fit = tallyBits<2, words>(query, known, sector * words, turn + slip, lift);
    const float cost = 0.1F * static_cast<float>(slip * slip) + 0.5F * static_cast<float>(lift * lift);
    fit.merit = static_cast<float>(fit.compared - 2 * fit.differing) -
                cost * std::sqrt(static_cast<float>(fit.compared));
    return fit;
}

CodeAlignment alignSectors(const CodeProbe& query, const KnownCode& known) {
    const int turn = bestTurn(query, known);
    CodeAlignment fits;
    for (int sector = 0; sector < CodeProbe::sectors; ++sector) {
        SectorFit best{.merit = -1e9F};
        const auto consider = [&](int slip, int lift) HWY_ATTR {
            if (const SectorFit fit = fitSector(query, known, sector, turn, slip, lift);
                fit.merit > best.merit)
                best = fit;
        };
        for (int slip = -CodeProbe::mostSlip; slip <= CodeProbe::mostSlip; ++slip)
            consider(slip, 0);
        const int slip = best.turn - turn;
        consider(slip, -1);
        consider(slip, 1);
        fits[sector] = best;
    }
    return fits;
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(alignSectors);

CodeAlignment alignCodes(const CodeProbe& query, const KnownCode& known) {
    return HWY_DYNAMIC_DISPATCH(alignSectors)(query, known);
}

} // namespace whorl
#endif
