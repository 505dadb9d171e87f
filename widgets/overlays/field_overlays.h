#pragma once

#include "widgets/overlays/overlay.h"

namespace whorl {

void paintRidgeFlow(const OverlayContext& context);
/// Clear ridges are tinted blue, doubtful ones are hatched, and poor ones are cross-hatched.
void paintQualityMap(const OverlayContext& context);

} // namespace whorl
