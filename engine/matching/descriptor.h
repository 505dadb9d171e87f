#pragma once

#include "engine/core/features.h"
#include "engine/inference/tensor.h"

#include <array>

namespace whorl {

/// 256 bits that describe the 4 mm around a minutia, in its own frame.
using Descriptor = std::array<std::uint8_t, 32>;

/// The descriptor network's input, a column for each of the first `count` minutiae: flow, spacing, quality
/// and neighbouring minutiae at fixed places around it.
Tensor sampleSurroundings(const std::vector<Minutia>& minutiae, int count, const RidgeField& field);

std::vector<Descriptor> describe(const Tensor& surroundings);

} // namespace whorl
