#pragma once

#include "engine/core/ridge_detail.h"

namespace whorl {

/// Traces, measures and counts the ridges of a print, and finds its pores. `features` and `enhanced` (of
/// ExtractionStages) are what the extractor made of `image` at `ppi`.
RidgeDetail describeRidges(const GreyImage& image, double ppi, const PrintFeatures& features,
                           const GreyImage& enhanced);

} // namespace whorl
