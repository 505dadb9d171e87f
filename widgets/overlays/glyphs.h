#pragma once

#include "widgets/overlays/overlay.h"

#include <QColor>
#include <QPainterPath>

// The shapes of minutiae, cores and deltas, drawn along the x axis at radius 1.
namespace whorl {

QPainterPath minutiaGlyph(MinutiaType type);
QPainterPath singularGlyph(SingularType type);

/// A minutia's radius on the canvas.
double glyphRadius(const OverlayContext& context);
/// Takes a glyph to its place on the canvas.
QTransform glyphFrame(QPointF place, QPointF heading, double radius);

struct NumberedPoint {
    /// On the canvas.
    QPointF place;
    QPointF heading;
    QString number;
    QColor colour;
};

/// Each behind its glyph, or on the nearest free side. One that has no room appears as the user zooms in.
void drawNumbers(const OverlayContext& context, const std::vector<NumberedPoint>& points, double radius);

} // namespace whorl
