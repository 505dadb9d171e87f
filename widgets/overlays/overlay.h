#pragma once

#include "widgets/canvas/print_scene.h"

#include <QFlags>
#include <QTransform>

class QPainter;

namespace whorl {

enum class Overlay : unsigned {
    Minutiae = 1 << 0,
    Pairs = 1 << 1,
    SingularPoints = 1 << 2,
    RidgeFlow = 1 << 3,
    QualityMap = 1 << 4,
    Enhanced = 1 << 5,
    Skeleton = 1 << 6,
    RidgeCounts = 1 << 7,
    RidgeShape = 1 << 8,
    Pores = 1 << 9,
    Iris = 1 << 10,
};
using Overlays = QFlags<Overlay>;

/// What an overlay is drawn with. The painter is in the canvas's coordinates, so that marks and numbers keep
/// their size and stay upright.
struct OverlayContext {
    QPainter& painter;
    const PrintScene& scene;
    QTransform toCanvas;
    double zoom = 1;
    QRectF viewport;
    const std::vector<Minutia>& paired;

    QPointF place(Point point) const { return toCanvas.map(QPointF(point.x, point.y)); }
    /// The unit vector on the canvas of a direction in the scene.
    QPointF heading(float radians) const { return (place(unitVector(radians)) - place({})) / zoom; }
    bool sees(QPointF canvasPlace) const { return viewport.adjusted(-30, -30, 30, 30).contains(canvasPlace); }
};

void paintOverlays(const OverlayContext& context, Overlays overlays);

} // namespace whorl
