#include "engine/compression/dense.h"

#include <cstdlib>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compression/dense_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#ifndef WHORL_DENSE_GROUP
#define WHORL_DENSE_GROUP
namespace whorl {

/// One group of outputs.
struct DenseGroup {
    const std::int16_t* weights;
    const std::int16_t* biases;
    int inputs;
    int shift;
    Dense::Then then;
};

} // namespace whorl
#endif

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using In = Dense::Rows<const std::int16_t>;
using Out = Dense::Rows<std::int16_t>;

#if HWY_TARGET == HWY_SCALAR

template <int rows>
void multiplyTile(const DenseGroup& group, In in, Out out) {
    for (int row = 0; row < rows; ++row, in.first += in.stride, out.first += out.stride) {
        std::int32_t sums[Dense::group] = {};
        const std::int16_t* weights = group.weights;
        for (int i = 0; i < group.inputs; i += 2, weights += 2 * Dense::group)
            for (int o = 0; o < Dense::group; ++o)
                sums[o] += weights[2 * o] * in.first[i] + weights[2 * o + 1] * in.first[i + 1];
        for (int o = 0; o < Dense::group; ++o) {
            const int value = ((sums[o] + (1 << group.shift >> 1)) >> group.shift) + group.biases[o];
            out.first[o] = saturated(group.then == Dense::Then::Nothing ? value
                                     : group.then == Dense::Then::Relu  ? std::max(value, 0)
                                                                        : std::abs(value));
        }
    }
}

#else

// Four rows by two vectors of outputs: eight sums and their operands fit AVX2's sixteen registers.
using Ints = hn::CappedTag<std::int32_t, Dense::group / 2>;
using Pairs = hn::Repartition<std::int16_t, Ints>;
using Shorts = hn::Rebind<std::int16_t, Ints>;
using Sums = hn::Vec<Ints>;

HWY_INLINE Sums pairSums(hn::Vec<Pairs> a, hn::Vec<Pairs> b) {
    Sums second = hn::Zero(Ints());
    const Sums first = hn::ReorderWidenMulAccumulate(Ints(), a, b, hn::Zero(Ints()), second);
    return hn::RearrangeToOddPlusEven(first, second);
}

HWY_INLINE void addPair(const std::int16_t* inputs, hn::Vec<Pairs> low, hn::Vec<Pairs> high, Sums& lowSum,
                        Sums& highSum) {
    std::int32_t both = 0;
    std::memcpy(&both, inputs, sizeof both);
    const auto pair = hn::BitCast(Pairs(), hn::Set(Ints(), both));
    lowSum = hn::Add(lowSum, pairSums(pair, low));
    highSum = hn::Add(highSum, pairSums(pair, high));
}

HWY_INLINE void storeSums(const DenseGroup& group, Sums low, Sums high, int output, std::int16_t* row) {
    const auto store = [&](Sums sums, std::size_t at) HWY_ATTR {
        sums = hn::ShiftRightSame(hn::Add(sums, hn::Set(Ints(), 1 << group.shift >> 1)), group.shift);
        sums = hn::Add(sums, hn::PromoteTo(Ints(), hn::LoadU(Shorts(), group.biases + at)));
        if (group.then != Dense::Then::Nothing)
            sums = group.then == Dense::Then::Relu ? hn::Max(sums, hn::Zero(Ints())) : hn::Abs(sums);
        hn::StoreU(hn::DemoteTo(Shorts(), sums), Shorts(), row + at);
    };
    store(low, output);
    store(high, output + hn::Lanes(Ints()));
}

template <int rows>
HWY_INLINE void multiplyTile(const DenseGroup group, In in, Out out) {
    const int lanes = static_cast<int>(hn::Lanes(Ints()));
    for (int output = 0; output < Dense::group; output += 2 * lanes) {
        Sums a0 = hn::Zero(Ints()), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
        const std::int16_t* weights = group.weights + 2 * output;
        for (const std::int16_t* pair = in.first; pair < in.first + group.inputs;
             pair += 2, weights += 2 * Dense::group) {
            const auto low = hn::LoadU(Pairs(), weights);
            const auto high = hn::LoadU(Pairs(), weights + 2 * lanes);
            addPair(pair, low, high, a0, b0);
            if constexpr (rows > 1)
                addPair(pair + in.stride, low, high, a1, b1);
            if constexpr (rows > 2)
                addPair(pair + 2 * in.stride, low, high, a2, b2);
            if constexpr (rows > 3)
                addPair(pair + 3 * in.stride, low, high, a3, b3);
        }
        storeSums(group, a0, b0, output, out.first);
        if constexpr (rows > 1)
            storeSums(group, a1, b1, output, out.first + out.stride);
        if constexpr (rows > 2)
            storeSums(group, a2, b2, output, out.first + 2 * out.stride);
        if constexpr (rows > 3)
            storeSums(group, a3, b3, output, out.first + 3 * out.stride);
    }
}

#endif

void multiplyGroups(DenseGroup group, int outputs, In in, Out out, int rows) {
    for (int output = 0; output < outputs; output += Dense::group) {
        for (int row = 0; row < rows; row += 4) {
            const In from{in.first + row * in.stride, in.stride};
            const Out to{out.first + row * out.stride + output, out.stride};
            if (rows - row >= 4)
                multiplyTile<4>(group, from, to);
            else if (rows - row == 3)
                multiplyTile<3>(group, from, to);
            else if (rows - row == 2)
                multiplyTile<2>(group, from, to);
            else
                multiplyTile<1>(group, from, to);
        }
        group.weights += group.inputs * Dense::group;
        group.biases += Dense::group;
    }
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(multiplyGroups);

void Dense::applyPart(int first, int count, Rows<const std::int16_t> in, Rows<std::int16_t> out, int rows,
                      Then then) const {
    const DenseGroup start{&weights_[place(first, 0)], &biases_[first], inputs_, shift_, then};
    HWY_DYNAMIC_DISPATCH(multiplyGroups)(start, count, in, out, rows);
}

} // namespace whorl
#endif
