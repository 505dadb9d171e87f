#include "widgets/canvas/print_canvas.h"

#include "widgets/canvas/canvas_editor.h"

#include <QMouseEvent>
#include <QtMath>

#include <utility>

// The canvas's mouse.
namespace whorl {

void PrintCanvas::restCursor() {
    setCursor(!scene_ ? Qt::ArrowCursor : tool_ || editor_ ? Qt::CrossCursor : Qt::OpenHandCursor);
}

void PrintCanvas::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        turnBy(qDegreesToRadians(-5 * notches));
    else
        zoomAt(event->position(), std::pow(1.2, notches));
}

void PrintCanvas::mousePressEvent(QMouseEvent* event) {
    cross_.reset();
    pressAt(event->position(), event->button(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void PrintCanvas::pressAt(QPointF pointer, Qt::MouseButton button, bool turning) {
    if (!scene_ || gesture_ == Gesture::Edit)
        return;
    lastPointer_ = pointer;
    clickAt_ = pointer;
    editorPressed_ = editor_ && !tool_ && !editsHidden_ && button == Qt::LeftButton && !turning;
    if (turning) {
        gesture_ = Gesture::Turn;
    } else if (tool_ && button == Qt::LeftButton) {
        gesture_ = Gesture::Tool;
        tool_->press(toScene(lastPointer_));
        update();
    } else if (editorPressed_ && editor_->press(toScene(lastPointer_))) {
        gesture_ = Gesture::Edit;
        update();
    } else {
        gesture_ = Gesture::Pan;
        if (!editorPressed_)
            setCursor(Qt::ClosedHandCursor);
    }
}

void PrintCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (crossHolds())
        return;
    if (std::exchange(cross_, std::nullopt))
        update();
    moveTo(event->position());
}

void PrintCanvas::moveTo(QPointF pointer) {
    const QPointF middle = QRectF(rect()).center();
    constexpr double clickReach = 4;
    if (clickAt_ && QLineF(*clickAt_, pointer).length() > clickReach)
        clickAt_.reset();
    switch (gesture_) {
    case Gesture::Pan:
        if (!editorPressed_ || !clickAt_)
            panBy(pointer - lastPointer_);
        break;
    case Gesture::Edit:
        if (!clickAt_)
            editor_->drag(toScene(pointer));
        update();
        break;
    case Gesture::Turn:
        turnBy(qDegreesToRadians(QLineF(middle, pointer).angleTo(QLineF(middle, lastPointer_))));
        break;
    case Gesture::Tool:
        tool_->drag(toScene(pointer));
        update();
        break;
    case Gesture::None:
        break;
    }
    lastPointer_ = pointer;
    if (scene_ && editor_)
        editor_->hover(toScene(pointer));
    if (scene_)
        emit hovered(toScene(pointer));
}

void PrintCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::Edit || event->button() == Qt::LeftButton)
        releaseAt(event->position());
}

void PrintCanvas::releaseAt(QPointF pointer) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Tool)
        tool_->release(toScene(pointer));
    else if (std::exchange(editorPressed_, false) && scene_ && (ended == Gesture::Edit || clickAt_))
        editor_->release(toScene(clickAt_.value_or(pointer)), !clickAt_);
    update();
    restCursor();
}

void PrintCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (tool_ || editor_)
        mousePressEvent(event);
    else
        fit();
}

void PrintCanvas::leaveEvent(QEvent* /*event*/) {
    if (cross_)
        return;
    if (editor_)
        editor_->hover(std::nullopt);
    emit hovered(std::nullopt);
}

} // namespace whorl
