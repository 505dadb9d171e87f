#pragma once

#include "widgets/overlays/overlay.h"

#include <QPainterPath>

// The shapes of minutiae, cores and deltas, drawn along the x axis at radius 1.
namespace whorl {

QPainterPath minutiaGlyph(MinutiaType type);
QPainterPath singularGlyph(SingularType type);

/// A minutia's radius on the canvas.
double glyphRadius(const OverlayContext& context);
/// Takes a glyph to its place on the canvas.
QTransform glyphFrame(QPointF place, QPointF heading, double radius);

/// Behind the minutia if there is room, else the nearest free side.
QRectF freeLabelPlace(QPointF place, QPointF heading, double radius, QSizeF size,
                      const std::vector<QRectF>& taken);

} // namespace whorl
