#pragma once

#include "engine/compression/range_coder.h"
#include "engine/core/grid.h"
#include "engine/core/job.h"

#include <array>

// The linear filter that follows decoding, mainly to take out the steps at the patches' borders.
namespace whorl::classic {

/// In 1/128: six taps each for the pixels at a border, next to those, and further in. Zeros change nothing.
using Smoothing = std::array<std::int8_t, 18>;

/// The one that brings `decoded` nearest to `source`.
Smoothing bestSmoothing(const GreyImage& decoded, const GreyImage& source, int side, const Job& job);

GreyImage smoothed(const GreyImage& decoded, int side, const Smoothing& smoothing);

/// One bit, and unless all the taps are zero, a byte for each.
void putSmoothing(RangeEncoder& encoder, const Smoothing& smoothing);
Smoothing takeSmoothing(RangeDecoder& decoder);

} // namespace whorl::classic
