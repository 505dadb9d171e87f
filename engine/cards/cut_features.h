#pragma once

#include "engine/core/features.h"

namespace whorl {

/// extractFeatures() for a print cut from a card. The form's lines, lettering, punch holes and the edges of
/// neighbouring prints are left out. `lean` is the Cutout's.
PrintFeatures extractCutFeatures(const GreyImage& image, double ppi, float lean);

} // namespace whorl
