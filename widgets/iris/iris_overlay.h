#pragma once

#include "widgets/overlays/overlay.h"

// For a scene that has an iris.
namespace whorl {

/// The circles, the lids, the mask, and the unwrapped strip along the foot of the canvas.
void paintIris(const OverlayContext& context);

/// What the strip takes of the foot of a canvas this wide.
double irisStripRoom(double canvasWidth);

/// Agreeing and differing bits, or paired key points.
void paintIrisPairs(const OverlayContext& context);

void paintIrisOutline(const OverlayContext& context, const IrisOutline& outline);

} // namespace whorl
