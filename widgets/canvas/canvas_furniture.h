#pragma once

#include <QRectF>
#include <QStringList>

class QPainter;

// What a canvas draws at fixed places over the print.
namespace whorl {

/// The longest of 1, 2 or 5 times a power of ten millimetres that a scale bar has room for at this zoom.
double scaleBarMillimetres(double zoom);

void drawScaleBar(QPainter& painter, const QRectF& canvas, double zoom);
void drawBadges(QPainter& painter, const QRectF& canvas, const QStringList& badges);
void drawGhostCursor(QPainter& painter, QPointF place);
/// The keys' cross, and lines of help in the corner.
void drawCross(QPainter& painter, const QRectF& canvas, QPointF place, const QStringList& help);

} // namespace whorl
