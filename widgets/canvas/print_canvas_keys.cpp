#include "widgets/canvas/print_canvas.h"

#include "widgets/canvas/canvas_editor.h"

#include <QKeyEvent>

#include <algorithm>

// The canvas's keys, which can do all that the mouse does.
namespace whorl {
namespace {

QPointF nearestWithin(const QRectF& area, QPointF place) {
    return {std::clamp(place.x(), area.left(), area.right()),
            std::clamp(place.y(), area.top(), area.bottom())};
}

} // namespace

void PrintCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (scene_ && !way.isNull())
        takeArrow(way, event->modifiers());
    else if (cross_ && (key == Qt::Key_Return || key == Qt::Key_Enter))
        clickCross(event->modifiers().testFlag(Qt::ShiftModifier));
    else if (scene_ && editor_ && (key == Qt::Key_Home || key == Qt::Key_End))
        stepCross(key == Qt::Key_End);
    else
        QWidget::keyPressEvent(event);
}

void PrintCanvas::takeArrow(QPointF way, Qt::KeyboardModifiers modifiers) {
    constexpr double panStep = 48, crossStep = 8;
    if (!tool_ && !editor_)
        return panBy(way * -panStep);
    const QPointF from = toCanvas().map(cross_.value_or(viewpoint_.centre));
    showCross(toScene(from + way * (modifiers.testFlag(Qt::ControlModifier) ? panStep
                                    : modifiers.testFlag(Qt::ShiftModifier) ? 1
                                                                            : crossStep)));
}

void PrintCanvas::showCross(std::optional<QPointF> place) {
    if (!scene_)
        return;
    setFocus(Qt::TabFocusReason);
    cross_ = nearestWithin(scene_->bounds().adjusted(0, 0, -0.5, -0.5),
                           place.value_or(cross_.value_or(viewpoint_.centre)));
    const double margin = std::min(width(), height()) / 8.0;
    const QPointF pointer = toCanvas().map(*cross_);
    const QPointF kept = nearestWithin(QRectF(rect()).adjusted(margin, margin, -margin, -margin), pointer);
    if (kept != pointer && !fitted_)
        panBy(kept - pointer);
    // A key does not slip as a hand does: the least step is a drag.
    clickAt_.reset();
    moveTo(toCanvas().map(*cross_));
    update();
}

void PrintCanvas::clickCross(bool hold) {
    const QPointF pointer = toCanvas().map(*cross_);
    if (crossHolds())
        return releaseAt(pointer);
    pressAt(pointer, Qt::LeftButton, false);
    if (!hold || gesture_ == Gesture::Pan)
        releaseAt(pointer);
}

void PrintCanvas::stepCross(bool forward) {
    const auto order = [this, sign = forward ? 1 : -1](Point place) {
        const QPointF shown = toCanvas().map(toQPoint(place)) * sign;
        return std::pair(shown.y(), shown.x());
    };
    std::vector<Point> stops = editor_->stops();
    std::ranges::sort(stops, {}, order);
    const auto next = std::ranges::find_if(stops, [&](Point stop) {
        return cross_ && length(stop - toPoint(*cross_)) > 0.1F && order(stop) > order(toPoint(*cross_));
    });
    if (!stops.empty())
        showCross(toQPoint(next != stops.end() ? *next : stops.front()));
}

void PrintCanvas::focusInEvent(QFocusEvent* event) {
    keyboardFocus_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
    emit focused();
}

void PrintCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    if (crossHolds())
        releaseAt(toCanvas().map(*cross_));
    update();
}

} // namespace whorl
