#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// Takes a repeating background (halftone, weave, security print) out of an image. Such a pattern makes
/// spikes in the spectrum, whereas ridges, which bend and vary, make a broad ring. `sensitivity` is 0 to 1.
void notchPeaks(Grid<float>& grey, double sensitivity);

} // namespace whorl
