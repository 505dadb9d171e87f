#pragma once

#include "engine/core/grid.h"

#include <span>

namespace whorl::bench {

/// Each says whether its targets were met.
bool timeBesidePeers(const GreyImage& image, int rounds);
bool timeWholeCard(const GreyImage& print);

/// Prints how the kind, patch size, atoms and training set of a dictionary bear on the PSNR of the test
/// images.
void compareDictionaries(std::span<const GreyImage> training, std::span<const GreyImage> tests);

} // namespace whorl::bench
