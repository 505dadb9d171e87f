#pragma once

#include "engine/formats/wsq/subbands.h"

// One level of the two-dimensional wavelet transform, with symmetric extension at the edges.
namespace whorl::wsq {

/// Bit 0 of the index is set for high-pass along the rows, bit 1 for high-pass down the columns.
using Quadrants = std::array<Plane, 4>;

constexpr int halfLength(int length, bool high) {
    return high ? length / 2 : (length + 1) / 2;
}

Quadrants split(const Plane& plane);
/// Leaves out the last quadrant.
Quadrants splitImage(const GreyImage& image, const Frame& frame);

/// Empty if all four are.
Plane join(const Quadrants& quadrants, int width, int height, const FilterBank& filters);
GreyImage joinImage(const Quadrants& quadrants, const Frame& frame, const FilterBank& filters);

} // namespace whorl::wsq
