#pragma once

#include "engine/core/geometry.h"

#include <QTransform>

namespace whorl {

inline QPointF toQPoint(Point point) {
    return {point.x, point.y};
}

inline Point toPoint(QPointF point) {
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

inline constexpr double millimetresPerScenePixel = 25.4 / workingPpi;

/// How a canvas looks at its scene, whose coordinates are the features' own: pixels at 500 ppi.
struct Viewpoint {
    /// The place in the scene at the middle of the canvas.
    QPointF centre;
    /// The canvas's pixels to one of the scene's.
    double zoom = 1;
    /// Clockwise, before any mirroring.
    double radians = 0;
    bool mirrored = false;

    QTransform toCanvas(QSizeF canvas) const {
        return QTransform::fromTranslate(canvas.width() / 2, canvas.height() / 2)
            .scale(mirrored ? -zoom : zoom, zoom)
            .rotateRadians(radians)
            .translate(-centre.x(), -centre.y());
    }
};

} // namespace whorl
