#include "engine/compression/sparse/rough_cost.h"
#include "engine/compression/sparse/trellis.h"

#include <cstring>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compression/sparse/search_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::sparse::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

float costBasis(const BlockInBasis& block, int levelOffset, int step, float bitWorth) {
    constexpr int run = 8;
    const hn::CappedTag<float, run> floats;
    const hn::RebindToSigned<decltype(floats)> ints;
    const hn::Rebind<std::int16_t, decltype(ints)> shorts;
    // A float's bits are nearly its logarithm.
    constexpr int octave = 1 << 23;
    constexpr int bitsOfOne = 127 * octave - octave / 23;
    constexpr int perLevel = octave / (levelsPerOctave << levelBits);
    const float noise = bitWorth / (2 * std::numbers::ln2_v<float>);
    const float toSteps = static_cast<float>(1 << (stepBits - greyBits)) / step;
    auto cost = hn::Zero(floats);
    for (std::size_t lane = 0; lane < run; lane += hn::Lanes(floats)) {
        auto product = hn::Set(floats, 1);
        auto squares = hn::Zero(floats);
        for (int atom = 0; atom < blockPixels; atom += run) {
            const auto load = [&](const Block& values) HWY_ATTR {
                return hn::PromoteTo(ints, hn::LoadU(shorts, &values[atom + lane]));
            };
            const auto level = hn::Clamp(hn::Add(load(block.spreads), hn::Set(ints, levelOffset)),
                                         hn::Zero(ints), hn::Set(ints, (levelCount - 1) << levelBits));
            const auto signal = hn::Add(hn::Mul(level, hn::Set(ints, perLevel)),
                                        hn::Set(ints, bitsOfOne + lowestOctave * octave));
            const auto variance = hn::Add(hn::Set(floats, noise), hn::BitCast(floats, signal));
            const auto value = hn::ConvertTo(floats, hn::Sub(load(block.coefficients), load(block.means)));
            squares = hn::Add(squares, hn::Div(hn::Mul(value, value), variance));
            product = hn::Mul(product, variance);
        }
        const float noiseSquared = noise * noise, noiseFourth = noiseSquared * noiseSquared;
        const auto aboveNoise = hn::Sub(hn::BitCast(ints, product),
                                        hn::BitCast(ints, hn::Set(floats, noiseFourth * noiseFourth)));
        cost = hn::Add(cost, hn::Mul(hn::ConvertTo(floats, aboveNoise), hn::Set(floats, 0.5F / octave)));
        cost = hn::Add(cost, hn::Mul(squares, hn::Set(floats, toSteps * toSteps * noise / bitWorth)));
    }
    return hn::GetLane(hn::SumOfLanes(floats, cost));
}

// The compiler's own vectors, since Highway has no eight-lane shuffle on every target.
using StateCosts [[gnu::vector_size(2 * stateCount)]] = std::uint16_t;

void runTrellis(Trellis::Paths& paths) {
    constexpr std::uint16_t unreached = 7000;
    StateCosts costs = StateCosts{} + unreached;
    costs[firstState] = 0;
    std::memcpy(paths.costs.data(), &costs, sizeof costs);
    for (int atom = 0; atom < blockPixels; ++atom) {
        StateCosts branch;
        static_assert(sizeof branch == sizeof(Trellis::Branches));
        std::memcpy(&branch, paths.branches[atom], sizeof branch);
        // These orders are nextState, read backwards.
        const StateCosts byEven = __builtin_shufflevector(costs, costs, 0, 2, 4, 6, 7, 5, 3, 1) +
                                  __builtin_shufflevector(branch, branch, 0, 0, 0, 0, 2, 2, 2, 2);
        const StateCosts byOdd = __builtin_shufflevector(costs, costs, 4, 6, 0, 2, 3, 1, 7, 5) +
                                 __builtin_shufflevector(branch, branch, 1, 1, 1, 1, 3, 3, 3, 3);
        costs = byOdd < byEven ? byOdd : byEven;
        std::memcpy(&paths.costs[atom + 1], &costs, sizeof costs);
    }
}

} // namespace whorl::sparse::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::sparse {

HWY_EXPORT(costBasis);
HWY_EXPORT(runTrellis);

float roughCost(const BlockInBasis& block, int levelOffset, int step, float bitWorth) {
    return HWY_DYNAMIC_DISPATCH(costBasis)(block, levelOffset, step, bitWorth);
}

void extendPaths(Trellis::Paths& paths) {
    HWY_DYNAMIC_DISPATCH(runTrellis)(paths);
}

} // namespace whorl::sparse
#endif
