#pragma once

#include "engine/extraction/ridge_filter.h"

namespace whorl {

/// The wave drawn at 500 ppi with even contrast: dark ridges, and white outside the print.
GreyImage enhancedImage(const RidgeWave& wave, const PrintFeatures& features);

} // namespace whorl
