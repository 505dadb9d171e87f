#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// The image at 500 ppi. From 1000 ppi this is NIST SP 500-289's way: a Gaussian of σ 0.8475 and radius 4,
/// then every second pixel.
GreyImage toWorkingScale(const GreyImage& image, double ppi);

} // namespace whorl
