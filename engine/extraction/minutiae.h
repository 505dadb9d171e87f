#pragma once

#include "engine/extraction/ridge_filter.h"

namespace whorl {

/// Finds minutiae as the points that the wave's phase spirals around (Larkin and Fletcher, 2007): a loop
/// round one crosses one ridge more on the way out than on the way back. This needs no threshold and no
/// skeleton, and gives the same points for light ridges as for dark. Best first.
std::vector<Minutia> findMinutiae(const RidgeWave& wave, const FlowField& flow, const RidgeField& field);

} // namespace whorl
