#pragma once

#include "engine/core/ridge_detail.h"

#include <optional>

namespace whorl {

/// The ridges that a straight line crosses, without those at its ends; nothing if it leaves the print.
std::optional<int> countRidges(const GreyImage& enhanced, const RidgeField& field, Point from, Point to);

/// From each minutia to its nearest neighbour ahead, behind and on either side. Each pair comes once.
std::vector<RidgeCount> countBetweenMinutiae(const GreyImage& enhanced, const PrintFeatures& features);

std::vector<RidgeCount> countFromCoresToDeltas(const GreyImage& enhanced, const PrintFeatures& features);

} // namespace whorl
