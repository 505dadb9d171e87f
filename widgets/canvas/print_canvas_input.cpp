#include "widgets/canvas/print_canvas.h"

#include "widgets/canvas/canvas_editor.h"

#include <QMouseEvent>
#include <QtMath>

#include <utility>

// The canvas's mouse and keys.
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
    if (!scene_ || gesture_ == Gesture::Edit)
        return;
    lastPointer_ = event->position();
    clickAt_ = lastPointer_;
    editorPressed_ = editor_ && !tool_ && !editsHidden_ && event->button() == Qt::LeftButton &&
                     !event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        gesture_ = Gesture::Turn;
    } else if (tool_ && event->button() == Qt::LeftButton) {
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
    const QPointF pointer = event->position();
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
    if (gesture_ == Gesture::Edit && event->button() != Qt::LeftButton)
        return;
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Tool)
        tool_->release(toScene(event->position()));
    else if (std::exchange(editorPressed_, false) && scene_ && (ended == Gesture::Edit || clickAt_))
        editor_->release(toScene(clickAt_.value_or(event->position())), !clickAt_);
    update();
    restCursor();
}

void PrintCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (tool_ || editor_)
        mousePressEvent(event);
    else
        fit();
}

void PrintCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 48;
    switch (event->key()) {
    case Qt::Key_Left:
        return panBy({step, 0});
    case Qt::Key_Right:
        return panBy({-step, 0});
    case Qt::Key_Up:
        return panBy({0, step});
    case Qt::Key_Down:
        return panBy({0, -step});
    default:
        QWidget::keyPressEvent(event);
    }
}

void PrintCanvas::leaveEvent(QEvent* /*event*/) {
    if (editor_)
        editor_->hover(std::nullopt);
    emit hovered(std::nullopt);
}

void PrintCanvas::focusInEvent(QFocusEvent* event) {
    keyboardFocus_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    update();
    emit focused();
}

} // namespace whorl
