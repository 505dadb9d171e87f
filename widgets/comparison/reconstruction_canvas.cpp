#include "widgets/comparison/reconstruction_canvas.h"

#include "widgets/canvas/ink.h"

#include <QMouseEvent>

#include <algorithm>

namespace whorl {

void ReconstructionCanvas::setSurvival(std::optional<MinutiaSurvival> survival) {
    survival_ = std::move(survival);
    update();
}

void ReconstructionCanvas::setWipe(std::shared_ptr<const PrintScene> original, double share) {
    original_ = std::move(original);
    wipe_ = share;
    update();
}

void ReconstructionCanvas::setOutlinedPatch(std::optional<QRectF> patch) {
    patch_ = patch;
    update();
}

void ReconstructionCanvas::paintMarks(const OverlayContext& context) const {
    if (original_)
        paintWipe(context.painter);
    Overlays usual = overlays();
    if (survival_)
        usual.setFlag(Overlay::Minutiae, false);
    paintOverlays(context, usual);
    if (survival_ && overlays().testFlag(Overlay::Minutiae))
        paintSurvival(context);
    if (patch_) {
        QPainterPath outline;
        outline.addPolygon(context.toCanvas.map(QPolygonF(*patch_)));
        strokeWithHalo(context.painter, outline, ink::white);
    }
}

void ReconstructionCanvas::paintWipe(QPainter& painter) const {
    const int edge = qRound(wipe_ * width());
    painter.save();
    painter.setClipRect(0, 0, edge, height(), Qt::IntersectClip);
    paintPrint(painter, *original_);
    painter.restore();

    QPainterPath handle;
    addLine(handle, QPointF(edge, 0), QPointF(edge, height()));
    handle.addEllipse(QPointF(edge, height() / 2.0), 7, 7);
    strokeWithHalo(painter, handle, ink::white);
    for (const auto& [text, side] : {std::pair(tr("Original"), -1), std::pair(tr("Reconstruction"), 1)})
        drawTag(painter, {edge + side * (tagSize(painter, text).width() / 2 + 6), 44}, text, ink::white);
}

void ReconstructionCanvas::paintSurvival(const OverlayContext& context) const {
    const double radius = std::clamp(6 * context.zoom, 3.5, 9.0);
    const auto paintEach = [&](const std::vector<Minutia>& minutiae, const QPainterPath& glyph, QColor colour,
                               double width) {
        for (const Minutia& minutia : minutiae)
            if (const QPointF place = context.place(minutia.position); context.sees(place))
                strokeWithHalo(context.painter, glyph.translated(place), colour, width);
    };
    QPainterPath ring, cross, square;
    ring.addEllipse({0, 0}, 0.6 * radius, 0.6 * radius);
    addLine(cross, {-radius, -radius}, {radius, radius});
    addLine(cross, {-radius, radius}, {radius, -radius});
    square.addRect(-0.85 * radius, -0.85 * radius, 1.7 * radius, 1.7 * radius);
    paintEach(survival_->kept, ring, ink::cyan, 1);
    paintEach(survival_->lost, cross, ink::yellow, 2);
    paintEach(survival_->invented, square, ink::magenta, 2);
}

void ReconstructionCanvas::mousePressEvent(QMouseEvent* event) {
    constexpr double grip = 9;
    pressed_ = event->position();
    draggingWipe_ =
        original_ && event->button() == Qt::LeftButton && std::abs(pressed_.x() - wipe_ * width()) <= grip;
    if (!draggingWipe_)
        PrintCanvas::mousePressEvent(event);
}

void ReconstructionCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (draggingWipe_)
        emit wipeDragged(std::clamp(event->position().x() / width(), 0.0, 1.0));
    else
        PrintCanvas::mouseMoveEvent(event);
}

void ReconstructionCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(draggingWipe_, false))
        return;
    PrintCanvas::mouseReleaseEvent(event);
    if (scene() && event->button() == Qt::LeftButton && (event->position() - pressed_).manhattanLength() < 4)
        emit clicked(toCanvas().inverted().map(event->position()));
}

} // namespace whorl
