#pragma once

#include "engine/evaluation/minutia_survival.h"
#include "widgets/canvas/print_canvas.h"

namespace whorl {

/// A canvas for a copy of a print: it can wipe to the original, and shows what became of the minutiae.
class ReconstructionCanvas : public PrintCanvas {
    Q_OBJECT
public:
    using PrintCanvas::PrintCanvas;

    /// Drawn in place of the scene's own minutiae.
    void setSurvival(std::optional<MinutiaSurvival> survival);
    /// Shows `original` over this share of the width, from the left. Null ends the wipe.
    void setWipe(std::shared_ptr<const PrintScene> original, double share);
    /// In the scene.
    void setOutlinedPatch(std::optional<QRectF> patch);

    QSize minimumSizeHint() const override { return {40, 40}; }

signals:
    /// A click that did not drag, with its place in the scene.
    void clicked(QPointF place);
    void wipeDragged(double share);

protected:
    void paintMarks(const OverlayContext& context) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintWipe(QPainter& painter) const;
    void paintSurvival(const OverlayContext& context) const;

    std::optional<MinutiaSurvival> survival_;
    std::shared_ptr<const PrintScene> original_;
    double wipe_ = 0.5;
    std::optional<QRectF> patch_;
    QPointF pressed_;
    bool draggingWipe_ = false;
};

} // namespace whorl
