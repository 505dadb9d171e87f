#pragma once

#include "widgets/overlays/overlay.h"

#include <QStringList>

namespace whorl {

class PrintCanvas;

/// Things on a canvas that the user can change. They stay on show under any tool, and have the left mouse
/// button, or the keys' cross, while there is none. Places are in the scene.
class CanvasEditor {
public:
    /// Serves the canvas from now on, so it must live as long.
    explicit CanvasEditor(PrintCanvas& canvas);
    virtual ~CanvasEditor() = default;
    Q_DISABLE_COPY_MOVE(CanvasEditor)

    /// False leaves the drag to the canvas, which pans.
    virtual bool press(QPointF place) = 0;
    /// Only once the pointer has moved further than a hand does in a click.
    virtual void drag(QPointF place) = 0;
    /// After a press that it took, and after any click.
    virtual void release(QPointF place, bool dragged) = 0;
    /// Nothing once the pointer has left.
    virtual void hover(std::optional<QPointF> place) = 0;
    /// Between the print and the overlays.
    virtual void paintOverPrint(const OverlayContext& /*context*/) const {}
    virtual void paint(const OverlayContext& context) const = 0;
    virtual QStringList badges() const { return {}; }
    /// The places that Home and End take the keys' cross to.
    virtual std::vector<Point> stops() const { return {}; }

protected:
    PrintCanvas& canvas() const { return canvas_; }
    /// How near, in the scene's pixels, the pointer must come to take hold of something.
    float reach() const;

private:
    PrintCanvas& canvas_;
};

} // namespace whorl
