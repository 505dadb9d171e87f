#pragma once

#include "widgets/overlays/overlay.h"

// These need the scene's `detail`.
namespace whorl {

void paintSkeleton(const OverlayContext& context);
/// Each ridge with its length and curvature, as many as there is room to label.
void paintRidgeShapes(const OverlayContext& context);
void paintRidgeCounts(const OverlayContext& context);
/// A closed pore is a ring, an open one a ring with a gap.
void paintPores(const OverlayContext& context);

} // namespace whorl
