#pragma once

#include "engine/core/grid.h"

#include <array>

// The wavelet packet decomposition of an image into 64 subbands, and back.
namespace whorl::wsq {

constexpr int bandCount = 64;

using Plane = Grid<float>;

/// In the standard's order. An empty plane stands for a band of zeros.
using Subbands = std::array<Plane, bandCount>;

/// The transform works on (pixel − mean) / scale.
struct Frame {
    int width = 0;
    int height = 0;
    double mean = 0;
    double scale = 1;
};

/// The right half of each analysis filter, from the middle outwards. Both lengths are odd, or both even.
struct FilterBank {
    std::vector<float> low;
    std::vector<float> high;
    bool evenLength = false;
};

struct BandShape {
    int width = 0;
    int height = 0;
    /// How many splits lead to the band.
    int depth = 0;
};

std::array<BandShape, bandCount> bandShapes(int width, int height);

/// The 9/7 pair that the standard gives for its encoder.
const FilterBank& standardFilters();

/// With the standard filters. Leaves out the last four bands, which are never coded.
Subbands decompose(const GreyImage& image, const Frame& frame);

GreyImage reconstruct(Subbands subbands, const Frame& frame, const FilterBank& filters);

} // namespace whorl::wsq
