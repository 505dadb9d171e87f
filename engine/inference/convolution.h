#pragma once

#include "engine/inference/model.h"
#include "engine/inference/tensor.h"

namespace whorl {

enum class Activation : std::uint8_t { None, Relu, Abs };

/// The result is 1/stride of the input's size, which stride must divide; beyond its edges the input is zero.
/// The result's channels are rounded up to a multiple of Layer::group. The last bits differ between
/// processors.
Tensor convolve(const Tensor& input, const Layer& layer, int stride = 1,
                Activation activation = Activation::Relu);

} // namespace whorl
