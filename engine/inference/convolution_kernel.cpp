#include "engine/inference/convolution.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/inference/convolution_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace whorl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Six pixels by two vectors of outputs: twelve sums, two weights and an input fill AVX2's sixteen registers.
constexpr int tilePixels = 6;
using Floats = hn::CappedTag<float, Layer::group / 2>;
using Vector = hn::Vec<Floats>;

HWY_INLINE void accumulate(float input, Vector low, Vector high, Vector& lowSum, Vector& highSum) {
    const Vector value = hn::Set(Floats(), input);
    lowSum = hn::MulAdd(value, low, lowSum);
    highSum = hn::MulAdd(value, high, highSum);
}

HWY_INLINE void storeActivated(Vector low, Vector high, Activation activation, float* output) {
    const Floats d;
    if (activation != Activation::None) {
        low = activation == Activation::Relu ? hn::ZeroIfNegative(low) : hn::Abs(low);
        high = activation == Activation::Relu ? hn::ZeroIfNegative(high) : hn::Abs(high);
    }
    hn::StoreU(low, d, output);
    hn::StoreU(high, d, output + hn::Lanes(d));
}

struct Tile {
    std::array<const float*, tilePixels> inputs;
    std::array<float*, tilePixels> outputs;
};

HWY_INLINE void convolveTile(const Tile& tile, std::ptrdiff_t rowStep, const Layer& layer, int channel,
                             Activation activation) {
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    const float* weights = &layer.weights[layer.weightIndex(0, channel)];
    Vector a0 = hn::LoadU(d, &layer.biases[channel]), a1 = a0, a2 = a0, a3 = a0, a4 = a0, a5 = a0;
    Vector b0 = hn::LoadU(d, &layer.biases[channel + lanes]), b1 = b0, b2 = b0, b3 = b0, b4 = b0, b5 = b0;
    const auto [in0, in1, in2, in3, in4, in5] = tile.inputs;
    const std::ptrdiff_t run = layer.side * layer.inputs;
    for (int y = 0; y < layer.side; ++y)
        for (std::ptrdiff_t i = y * rowStep; i < y * rowStep + run; ++i, weights += Layer::group) {
            const Vector low = hn::LoadU(d, weights);
            const Vector high = hn::LoadU(d, weights + lanes);
            accumulate(in0[i], low, high, a0, b0);
            accumulate(in1[i], low, high, a1, b1);
            accumulate(in2[i], low, high, a2, b2);
            accumulate(in3[i], low, high, a3, b3);
            accumulate(in4[i], low, high, a4, b4);
            accumulate(in5[i], low, high, a5, b5);
        }
    storeActivated(a0, b0, activation, tile.outputs[0] + channel);
    storeActivated(a1, b1, activation, tile.outputs[1] + channel);
    storeActivated(a2, b2, activation, tile.outputs[2] + channel);
    storeActivated(a3, b3, activation, tile.outputs[3] + channel);
    storeActivated(a4, b4, activation, tile.outputs[4] + channel);
    storeActivated(a5, b5, activation, tile.outputs[5] + channel);
}

void convolvePadded(const Tensor& input, const Layer& layer, int stride, Activation activation,
                    Tensor& output) {
    const int pixels = output.width * output.height;
    const int step = 2 * static_cast<int>(hn::Lanes(Floats()));
    for (int first = 0; first < pixels; first += tilePixels) {
        Tile tile{};
        for (int i = 0; i < tilePixels; ++i) {
            const int pixel = std::min(first + i, pixels - 1); // the last tile repeats its last pixel
            const int x = pixel % output.width;
            const int y = pixel / output.width;
            tile.inputs[i] = input.at(x * stride, y * stride);
            tile.outputs[i] = output.at(x, y);
        }
        for (int channel = 0; channel < output.channels; channel += step)
            convolveTile(tile, input.width * input.channels, layer, channel, activation);
    }
}

} // namespace whorl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace whorl {

HWY_EXPORT(convolvePadded);

Tensor convolve(const Tensor& input, const Layer& layer, int stride, Activation activation) {
    Tensor output(input.width / stride, input.height / stride, static_cast<int>(layer.biases.size()));
    const auto run = HWY_DYNAMIC_DISPATCH(convolvePadded);
    if (layer.side <= stride)
        run(input, layer, stride, activation, output);
    else
        run(zeroPadded(input, (layer.side - 1) / 2, layer.side / 2), layer, stride, activation, output);
    return output;
}

} // namespace whorl
#endif
