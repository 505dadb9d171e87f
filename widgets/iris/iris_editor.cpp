#include "widgets/iris/iris_editor.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/iris/iris_overlay.h"

namespace whorl {

IrisEditor::IrisEditor(PrintCanvas& canvas, Changed changed)
    : CanvasEditor(canvas), changed_(std::move(changed)) {}

void IrisEditor::setOutline(const GivenOutline& outline) {
    // The answer to an earlier drag must not snatch the outline from the next.
    if (!held_)
        given_ = outline;
    canvas().update();
}

std::optional<IrisEditor::Grip> IrisEditor::gripAt(Point place) const {
    const IrisOutline& outline = given_.outline;
    for (const bool first : {true, false})
        for (int point = 0; point < 3; ++point)
            if (length((first ? outline.upperLid : outline.lowerLid).points[point] - place) < reach())
                return Grip{Grip::Kind::LidPoint, first, point};
    for (const bool first : {true, false}) {
        const Boundary& boundary = first ? outline.pupil : outline.limbus;
        const float beyond = length(place - boundary.centre) - boundary.radius;
        if (beyond < reach())
            return Grip{beyond > -std::min(reach(), boundary.radius / 2) ? Grip::Kind::Edge
                                                                         : Grip::Kind::Inside,
                        first};
    }
    return std::nullopt;
}

bool IrisEditor::press(QPointF place) {
    pressed_ = toPoint(place);
    atPress_ = given_;
    held_ = gripAt(pressed_);
    return held_.has_value();
}

void IrisEditor::drag(QPointF place) {
    if (!held_)
        return;
    given_ = atPress_;
    IrisOutline& outline = given_.outline;
    const Point moved = toPoint(place) - pressed_;
    if (held_->kind == Grip::Kind::LidPoint) {
        std::array<Point, 3>& points = (held_->first ? outline.upperLid : outline.lowerLid).points;
        points[held_->point].y += moved.y;
        given_.withLids = true;
        return;
    }
    Boundary& boundary = held_->first ? outline.pupil : outline.limbus;
    boundary.ripples = {};
    if (held_->kind == Grip::Kind::Inside)
        boundary.centre = boundary.centre + moved;
    else
        boundary.radius = std::max(length(toPoint(place) - boundary.centre), 2.0F);
}

void IrisEditor::release(QPointF /*place*/, bool dragged) {
    if (std::exchange(held_, std::nullopt) && dragged)
        changed_(GivenOutline(given_));
}

void IrisEditor::hover(std::optional<QPointF> place) {
    const std::optional<Grip> grip = held_ || !place ? held_ : gripAt(toPoint(*place));
    canvas().setCursor(!grip                                ? Qt::OpenHandCursor
                       : grip->kind == Grip::Kind::Inside   ? Qt::SizeAllCursor
                       : grip->kind == Grip::Kind::LidPoint ? Qt::SizeVerCursor
                                                            : Qt::CrossCursor);
}

void IrisEditor::paint(const OverlayContext& context) const {
    const IrisOutline& outline = given_.outline;
    paintIrisOutline(context, outline);
    QPainterPath handles;
    for (const Lid& lid : {outline.upperLid, outline.lowerLid})
        for (const Point point : lid.points)
            handles.addRect(QRectF(context.place(point) - QPointF(4, 4), QSizeF(8, 8)));
    strokeWithHalo(context.painter, handles, ink::yellow, 2);
}

} // namespace whorl
