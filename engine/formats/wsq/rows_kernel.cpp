#include "engine/formats/wsq/rows_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/formats/wsq/rows_kernel.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::wsq::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Calls `step(tag, x)` on vectors that cover `from` to `count`. The last may overlap the one before.
template <class Step>
HWY_INLINE void overRow(int from, int count, const Step& step) {
    const hn::CappedTag<float, 8> wide;
    const int lanes = hn::Lanes(wide);
    if (count < lanes) {
        for (int x = from; x < count; ++x)
            step(hn::CappedTag<float, 1>(), x);
        return;
    }
    for (int x = from; x < count; x += lanes)
        step(wide, HWY_MIN(x, count - lanes));
}

template <class D>
HWY_INLINE auto loadFloats(D d, const float* from) {
    return hn::LoadU(d, from);
}

template <class D>
HWY_INLINE auto loadFloats(D d, const std::uint8_t* from) {
    return hn::ConvertTo(
        d, hn::PromoteTo(hn::RebindToSigned<D>(), hn::LoadU(hn::Rebind<std::uint8_t, D>(), from)));
}

template <class T>
HWY_INLINE void sumRows(std::span<const Tap<T>> taps, float bias, float* out, int count) {
    const hn::ScalableTag<float> d;
    const int lanes = hn::Lanes(d);
    int done = 0;
    // Four sums at once hide the latency of adding.
    for (; done + 4 * lanes <= count; done += 4 * lanes) {
        auto a = hn::Set(d, bias), b = a, c = a, e = a;
        for (const Tap<T>& tap : taps) {
            const auto weight = hn::Set(d, tap.weight);
            const T* from = tap.row + done;
            a = hn::Add(a, hn::Mul(weight, loadFloats(d, from)));
            b = hn::Add(b, hn::Mul(weight, loadFloats(d, from + lanes)));
            c = hn::Add(c, hn::Mul(weight, loadFloats(d, from + 2 * lanes)));
            e = hn::Add(e, hn::Mul(weight, loadFloats(d, from + 3 * lanes)));
        }
        hn::StoreU(a, d, out + done);
        hn::StoreU(b, d, out + done + lanes);
        hn::StoreU(c, d, out + done + 2 * lanes);
        hn::StoreU(e, d, out + done + 3 * lanes);
    }
    overRow(done, count, [&](auto tag, int x) HWY_ATTR {
        auto sum = hn::Set(tag, bias);
        for (const Tap<T>& tap : taps)
            sum = hn::Add(sum, hn::Mul(hn::Set(tag, tap.weight), loadFloats(tag, tap.row + x)));
        hn::StoreU(sum, tag, out + x);
    });
}

void sumFloatRows(std::span<const Tap<float>> taps, float bias, float* out, int count) {
    sumRows(taps, bias, out, count);
}

void sumPixelRows(std::span<const Tap<std::uint8_t>> taps, float bias, float* out, int count) {
    sumRows(taps, bias, out, count);
}

// The compiler vectorises these two for each instruction set.
void deinterleaveRow(const float* HWY_RESTRICT in, float* HWY_RESTRICT even, float* HWY_RESTRICT odd,
                     int pairs) {
    for (int x = 0; x < pairs; ++x) {
        even[x] = in[2 * x];
        odd[x] = in[2 * x + 1];
    }
}

void interleaveRow(const float* HWY_RESTRICT even, const float* HWY_RESTRICT odd, float* HWY_RESTRICT out,
                   int pairs) {
    for (int x = 0; x < pairs; ++x) {
        out[2 * x] = even[x];
        out[2 * x + 1] = odd[x];
    }
}

void quantiseRow(std::span<const float> values, float deadZone, float perBin, int* bins,
                 std::uint64_t* coded) {

    const auto step = [=](auto tag, std::size_t x) HWY_ATTR {
        const hn::RebindToSigned<decltype(tag)> whole;
        const auto value = hn::LoadU(tag, &values[x]);
        const auto beyond = hn::Mul(hn::Sub(hn::Abs(value), hn::Set(tag, deadZone)), hn::Set(tag, perBin));
        hn::StoreU(hn::ConvertTo(whole, hn::CopySign(hn::Add(beyond, hn::Set(tag, 1)), value)), whole,
                   bins + x);
        std::uint8_t outside[8] = {};
        hn::StoreMaskBits(tag, hn::Gt(beyond, hn::Zero(tag)), outside);
        coded[x / 64] |= std::uint64_t{outside[0]} << x % 64;
    };
    const hn::CappedTag<float, 8> wide;
    std::size_t x = 0;
    for (; x + hn::Lanes(wide) <= values.size(); x += hn::Lanes(wide))
        step(wide, x);
    for (; x < values.size(); ++x)
        step(hn::CappedTag<float, 1>(), x);
}

void rowToPixels(const float* in, float scale, float mean, std::uint8_t* out, int count) {
    overRow(0, count, [&](auto tag, int x) HWY_ATTR {
        using D = decltype(tag);
        const auto level =
            hn::Add(hn::Mul(hn::LoadU(tag, in + x), hn::Set(tag, scale)), hn::Set(tag, mean + 0.5F));
        // Written so that the NaN of an absurd filter becomes 0.
        const auto held = hn::IfThenElseZero(hn::Gt(level, hn::Zero(tag)), hn::Min(level, hn::Set(tag, 255)));
        const hn::Rebind<std::uint8_t, D> narrow;
        hn::StoreU(hn::DemoteTo(narrow, hn::ConvertTo(hn::RebindToSigned<D>(), held)), narrow, out + x);
    });
}

} // namespace whorl::wsq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl::wsq {

HWY_EXPORT(sumFloatRows);
HWY_EXPORT(sumPixelRows);
HWY_EXPORT(deinterleaveRow);
HWY_EXPORT(interleaveRow);
HWY_EXPORT(quantiseRow);
HWY_EXPORT(rowToPixels);

void weightedSum(std::span<const Tap<float>> taps, float bias, float* out, int count) {
    HWY_DYNAMIC_DISPATCH(sumFloatRows)(taps, bias, out, count);
}

void weightedSum(std::span<const Tap<std::uint8_t>> taps, float bias, float* out, int count) {
    HWY_DYNAMIC_DISPATCH(sumPixelRows)(taps, bias, out, count);
}

void deinterleave(const float* in, float* even, float* odd, int pairs) {
    HWY_DYNAMIC_DISPATCH(deinterleaveRow)(in, even, odd, pairs);
}

void interleave(const float* even, const float* odd, float* out, int pairs) {
    HWY_DYNAMIC_DISPATCH(interleaveRow)(even, odd, out, pairs);
}

void quantise(std::span<const float> values, float deadZone, float perBin, int* bins, std::uint64_t* coded) {
    HWY_DYNAMIC_DISPATCH(quantiseRow)(values, deadZone, perBin, bins, coded);
}

void toPixels(const float* in, float scale, float mean, std::uint8_t* out, int count) {
    HWY_DYNAMIC_DISPATCH(rowToPixels)(in, scale, mean, out, count);
}

} // namespace whorl::wsq
#endif
