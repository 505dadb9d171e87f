#pragma once

#include "engine/core/markup.h"
#include "widgets/overlays/overlay.h"

#include <QColor>

namespace whorl {

/// For whatever was added after the analysis was frozen.
inline constexpr QColor lateInk{0xff, 0x92, 0x1f};

QColor confidenceInk(Confidence confidence);

/// An examiner's point has a dot at its centre and a knob on its tail, which an automatic one never has. Its
/// line is solid for green, dashed for yellow and dotted for red; a late one is orange, with a second ring.
void paintMarkup(const OverlayContext& context, const Markup& markup, const MarkFrame& frame);

/// The ring around one end of a pair: orange if it is late, dashed if it was suggested.
void paintPairEnd(const OverlayContext& context, QPointF place, double radius, const PointPair& pair);

/// How far a point's knob is from it, in the scene's pixels.
float knobDistance(const MarkedPoint& point, double zoom);

/// Shows which thing a key or a drag would act on.
void paintHold(const OverlayContext& context, Point place);

/// A line through places of the original.
void paintPath(const OverlayContext& context, const std::vector<Point>& path, const MarkFrame& frame,
               QColor colour, Qt::PenStyle style = Qt::SolidLine);

} // namespace whorl
