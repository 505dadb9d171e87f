#pragma once

#include "engine/core/grid.h"

// How far a reconstruction is from its original. The two images are always of one size.
namespace whorl {

double meanSquaredError(const GreyImage& original, const GreyImage& copy);
/// In decibels; infinite for no error.
double psnrOf(double meanSquaredError);

/// The mean structural similarity of Wang, Bovik, Sheikh and Simoncelli: Gaussian windows of 11 × 11 pixels
/// and σ 1.5, wherever one fits. NaN for a smaller image.
double structuralSimilarity(const GreyImage& original, const GreyImage& copy);

/// Mid-grey where they agree, and lighter where the copy is lighter.
GreyImage amplifiedDifference(const GreyImage& original, const GreyImage& copy, int gain);

} // namespace whorl
