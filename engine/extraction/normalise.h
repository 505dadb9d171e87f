#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// From a 500 ppi image, its detail at 250 ppi with even contrast: mean 0 and power near 1 everywhere, light
/// positive. The sides are filled with zeros to a multiple of 16, as the ridge-field network needs.
Grid<float> normalisedHalf(const GreyImage& image);

} // namespace whorl
