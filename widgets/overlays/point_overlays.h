#pragma once

#include "widgets/overlays/overlay.h"

namespace whorl {

/// The shape tells the type; the line (bold, thin, dotted) tells the quality.
void paintMinutiae(const OverlayContext& context, bool leaveOutPaired);
void paintPairs(const OverlayContext& context);
void paintSingularPoints(const OverlayContext& context);

} // namespace whorl
