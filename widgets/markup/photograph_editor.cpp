#include "widgets/markup/photograph_editor.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/markup/markup_painting.h"

#include <utility>

namespace whorl {
namespace {

/// Clockwise from the top left, along the outer edges of its pixels.
std::vector<Point> cornersOfBox(const QRect& area) {
    const QRectF edges = QRectF(area).translated(-0.5, -0.5);
    return {toPoint(edges.topLeft()), toPoint(edges.topRight()), toPoint(edges.bottomRight()),
            toPoint(edges.bottomLeft())};
}

void paintBox(const OverlayContext& context, const PhotographEditor::Box& box, const MarkFrame& frame) {
    const QColor colour = box.current ? ink::cyan : ink::white;
    std::vector<Point> outline = cornersOfBox(box.area);
    outline.push_back(outline.front());
    paintPath(context, outline, frame, colour, box.current ? Qt::SolidLine : Qt::DashLine);
    if (box.current)
        for (const Point corner : outline)
            context.painter.fillRect(
                QRectF(context.place(frame.toWorking(corner)) - QPointF(4, 4), QSizeF(8, 8)), colour);
    if (!box.name.isEmpty())
        drawTag(context.painter, context.place(frame.toWorking((outline[0] + outline[1]) * 0.5F)), box.name,
                colour);
}

} // namespace

PhotographEditor::PhotographEditor(PrintCanvas& canvas) : QObject(&canvas), CanvasEditor(canvas) {}

void PhotographEditor::setTool(Tool tool) {
    tool_ = tool;
    canvas().update();
}

void PhotographEditor::setBoxes(std::vector<Box> boxes) {
    boxes_ = std::move(boxes);
    canvas().update();
}

void PhotographEditor::setRuler(std::vector<Point> ends) {
    ruler_ = std::move(ends);
    heldEnd_ = -1;
    canvas().update();
}

MarkFrame PhotographEditor::frame() const {
    return {{}, 0, canvas().scene()->imageScale()};
}

QRect PhotographEditor::draggedArea() const {
    const QRect area = QRectF(diagonal_->p1(), diagonal_->p2()).normalized().translated(0.5, 0.5).toRect();
    return area & QRect(QPoint(), canvas().scene()->image.size());
}

bool PhotographEditor::press(QPointF scenePlace) {
    const Point place = frame().toOriginal(toPoint(scenePlace));
    const auto isNear = [&](Point other) { return length(other - place) * frame().scale < reach(); };
    if (tool_ == Tool::Ruler) {
        const auto end = std::ranges::find_if(ruler_, isNear);
        heldEnd_ = static_cast<int>(end - ruler_.begin());
        if (end == ruler_.end() && ruler_.size() == 1) {
            ruler_.push_back(place);
        } else if (end == ruler_.end()) {
            ruler_ = {place};
            heldEnd_ = -1;
        }
        return true;
    }
    diagonal_ = QLineF(toQPoint(place), toQPoint(place));
    resizing_ = false;
    for (const Box& box : boxes_) {
        const std::vector<Point> corners = cornersOfBox(box.area);
        if (const auto held = std::ranges::find_if(corners, isNear); box.current && held != corners.end()) {
            diagonal_->setP1(toQPoint(corners[(held - corners.begin() + 2) % 4]));
            resizing_ = true;
        }
    }
    return true;
}

void PhotographEditor::drag(QPointF scenePlace) {
    const Point place = frame().toOriginal(toPoint(scenePlace));
    if (diagonal_) {
        diagonal_->setP2(toQPoint(place));
    } else if (heldEnd_ >= 0) {
        ruler_[heldEnd_] = place;
    } else if (ruler_.size() == 1) {
        ruler_.push_back(place);
        heldEnd_ = 1;
    }
}

void PhotographEditor::release(QPointF scenePlace, bool dragged) {
    if (!diagonal_) {
        if (ruler_.size() == 2)
            emit rulerDrawn();
        return;
    }
    const QRect area = draggedArea();
    diagonal_.reset();
    if (dragged && resizing_) {
        emit boxResized(area);
    } else if (dragged) {
        emit boxDrawn(area);
    } else {
        const QPoint pixel = toQPoint(frame().toOriginal(toPoint(scenePlace))).toPoint();
        const auto box = std::ranges::find_if(
            boxes_, [&](const Box& one) { return !one.current && one.area.contains(pixel); });
        if (box != boxes_.end())
            emit boxChosen(static_cast<int>(box - boxes_.begin()));
    }
}

void PhotographEditor::hover(std::optional<QPointF> place) {
    pointer_ = place ? std::optional(frame().toOriginal(toPoint(*place))) : std::nullopt;
    if (ruler_.size() == 1)
        canvas().update();
}

std::vector<Point> PhotographEditor::stops() const {
    std::vector<Point> places = ruler_;
    if (tool_ == Tool::Crop) {
        const auto box = std::ranges::find_if(boxes_, &Box::current);
        places = box != boxes_.end() ? cornersOfBox(box->area) : std::vector<Point>();
    }
    for (Point& place : places)
        place = frame().toWorking(place);
    return places;
}

void PhotographEditor::paint(const OverlayContext& context) const {
    for (const Box& box : boxes_)
        if (!box.current || !diagonal_ || !resizing_)
            paintBox(context, box, frame());
    if (diagonal_ && !draggedArea().isEmpty())
        paintBox(context, {draggedArea(), {}, true}, frame());

    std::vector<Point> ends = ruler_;
    if (ends.size() == 1 && pointer_ && tool_ == Tool::Ruler)
        ends.push_back(*pointer_);
    paintPath(context, ends, frame(), ink::yellow);
    for (const Point end : ruler_)
        paintHold(context, frame().toWorking(end));
}

} // namespace whorl
