#pragma once

#include <QPainterPath>
#include <QPen>

// Each style has a colour, dashes and a marker of its own, so that colour is never the only cue.
namespace whorl {

QPen seriesPen(int style, bool dark);
QPainterPath seriesMarker(int style, QPointF centre, double radius);

} // namespace whorl
