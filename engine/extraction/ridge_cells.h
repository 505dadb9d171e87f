#pragma once

#include "engine/extraction/ridge_filter.h"

namespace whorl {

/// Fills in the features' field and phase, for as many cells as their width and height cover.
void measureRidgeCells(const RidgeWave& wave, const FlowField& flow, PrintFeatures& features);

} // namespace whorl
