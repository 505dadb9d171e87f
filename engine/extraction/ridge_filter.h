#pragma once

#include "engine/extraction/ridge_field.h"

namespace whorl {

/// The ridges as a complex wave at 250 ppi, zero outside the print. The real part is the recovered ridges,
/// ink positive; the angle grows along each cell's normal; the magnitude is near 1 where they are clear.
struct RidgeWave {
    Grid<float> real;
    Grid<float> imaginary;
};

/// Filters each cell of NormalisedPrint::detail with the complex Gabor kernel of its flow.
RidgeWave filterRidges(const Grid<float>& normalised, const FlowField& flow);

} // namespace whorl
