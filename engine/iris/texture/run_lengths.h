#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// Seven measures of the grey-level run-length matrix, for each of four directions, in each of four bands of
/// the strip: emphasis of short, long, dark and bright runs, unevenness of level and of length, and runs a
/// cell.
std::vector<float> runLengthFeatures(const GreyImage& strip, const GreyImage& mask);

/// One over the mean relative difference of the measures.
double runLengthLikeness(std::span<const float> query, std::span<const float> known);

} // namespace whorl
