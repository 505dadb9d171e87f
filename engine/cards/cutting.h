#pragma once

#include "engine/core/cutout.h"
#include "engine/core/grid.h"

namespace whorl {

/// The piece, upright and at the image's own resolution; white beyond the image.
GreyImage cutOut(const GreyImage& image, const Cutout& cut);

} // namespace whorl
