#pragma once

#include <QPointF>

class QPainter;
class QTransform;

namespace whorl {

struct PrintScene;

/// Takes over a canvas's left mouse button; the middle one still pans. Places are in the scene.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    virtual void press(QPointF place) = 0;
    virtual void drag(QPointF place) = 0;
    virtual void release(QPointF place) = 0;
    /// The canvas shows another print.
    virtual void reset() = 0;
    virtual void paint(QPainter& painter, const PrintScene& scene, const QTransform& toCanvas) const = 0;
};

} // namespace whorl
