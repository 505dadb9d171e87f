#include "engine/extraction/ridge_filter.h"

#include "engine/extraction/gabor_bank.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/extraction/ridge_filter_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Taps = hn::CappedTag<float, 8>;
using TapVector = hn::Vec<Taps>;

HWY_INLINE void addTaps(const float* pixels, TapVector real, TapVector imaginary, TapVector& realSum,
                        TapVector& imaginarySum) {
    const TapVector values = hn::LoadU(Taps(), pixels);
    realSum = hn::MulAdd(values, real, realSum);
    imaginarySum = hn::MulAdd(values, imaginary, imaginarySum);
}

HWY_INLINE void storeTotals(TapVector a, TapVector b, TapVector c, TapVector d, float* output) {
    output[0] = hn::GetLane(hn::SumOfLanes(Taps(), a));
    output[1] = hn::GetLane(hn::SumOfLanes(Taps(), b));
    output[2] = hn::GetLane(hn::SumOfLanes(Taps(), c));
    output[3] = hn::GetLane(hn::SumOfLanes(Taps(), d));
}

void filterCell(const Grid<float>& padded, const GaborKernel& kernel, int left, int top, RidgeWave& wave) {
    static_assert(halfCell == 4);
    const Taps d;
    for (int y = top; y < top + halfCell; ++y) {
        TapVector r0 = hn::Zero(d), r1 = r0, r2 = r0, r3 = r0, i0 = r0, i1 = r0, i2 = r0, i3 = r0;
        for (int row = 0; row < GaborKernel::rows; ++row)
            for (std::size_t column = 0; column < GaborKernel::stride; column += hn::Lanes(d)) {
                const TapVector real = hn::Load(d, &kernel.real[row * GaborKernel::stride + column]);
                const TapVector imaginary =
                    hn::Load(d, &kernel.imaginary[row * GaborKernel::stride + column]);
                const float* pixels = &padded(left, y + row) + column;
                addTaps(pixels, real, imaginary, r0, i0);
                addTaps(pixels + 1, real, imaginary, r1, i1);
                addTaps(pixels + 2, real, imaginary, r2, i2);
                addTaps(pixels + 3, real, imaginary, r3, i3);
            }
        storeTotals(r0, r1, r2, r3, &wave.real(left, y));
        storeTotals(i0, i1, i2, i3, &wave.imaginary(left, y));
    }
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(filterCell);

RidgeWave filterRidges(const Grid<float>& normalised, const FlowField& flow) {
    const int width = normalised.width(), height = normalised.height();
    Grid<float> padded(width + GaborKernel::stride, height + GaborKernel::rows);
    for (int y = 0; y < height; ++y)
        std::copy_n(normalised.row(y), width, &padded(GaborKernel::radius, GaborKernel::radius + y));

    RidgeWave wave{{width, height}, {width, height}};
    for (int y = 0; y < flow.height(); ++y)
        for (int x = 0; x < flow.width(); ++x)
            if (flow(x, y).inside())
                HWY_DYNAMIC_DISPATCH(filterCell)(padded, gaborKernel(flow(x, y)), x * halfCell, y * halfCell,
                                                 wave);
    return wave;
}

} // namespace whorl
#endif
