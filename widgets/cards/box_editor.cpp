#include "widgets/cards/box_editor.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/print_canvas.h"

#include <algorithm>
#include <utility>

namespace whorl {
namespace {

constexpr float smallestBoxSide = 100, largestBoxSide = 8500;

Point fromBoxCentre(const Cutout& box, Point place) {
    return box.toCut(place) - box.middle();
}

/// `sides` runs from -1 to 1 across the box.
Point onBox(const Cutout& box, Point sides) {
    return box.toImage(box.middle() + Point{sides.x * box.width / 2, sides.y * box.height / 2});
}

int boxSide(float size) {
    return qRound(std::clamp(size, smallestBoxSide, largestBoxSide));
}

/// Moves the sides that are held, each -1, 0 or 1, by `along` in the box's own directions.
void growBox(Cutout& box, Point along, Point sides) {
    const int width = std::exchange(box.width, boxSide(box.width + sides.x * along.x));
    const int height = std::exchange(box.height, boxSide(box.height + sides.y * along.y));
    const Point shift{sides.x * (box.width - width) / 2, sides.y * (box.height - height) / 2};
    box.centre = box.centre + turned(shift, unitVector(box.radians));
}

QPainterPath boxOutline(const Cutout& box, const QTransform& toCanvas) {
    QPolygonF corners;
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}})
        corners << toCanvas.map(toQPoint(onBox(box, corner)));
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace

BoxEditor::BoxEditor(PrintCanvas& canvas, Freedom freedom)
    : QObject(&canvas), CanvasEditor(canvas), freedom_(freedom) {}

void BoxEditor::setBoxes(std::vector<Box> boxes) {
    // A result that comes in must not snatch the box from the user's hand.
    if (grip_ && current_ < std::ssize(boxes))
        boxes[current_].place = boxes_[current_].place;
    else
        grip_.reset();
    boxes_ = std::move(boxes);
    setCurrent(current_);
}

void BoxEditor::setCurrent(int box) {
    if (box != current_)
        grip_.reset();
    current_ = box < std::ssize(boxes_) ? box : -1;
    canvas().update();
}

void BoxEditor::nudge(Point shift, float radians, Point growth) {
    if (current_ < 0)
        return;
    Cutout& place = boxes_[current_].place;
    growBox(place, growth, {1, 1});
    place.centre = place.centre + shift;
    place.radians += radians;
    canvas().update();
    emit changed(current_, Cutout(place));
}

Point BoxEditor::knobOf(const Cutout& box) const {
    return onBox(box, {0, -1}) + unitVector(box.radians - pi / 2) * (2 * reach());
}

bool BoxEditor::takeHandle(Point place) {
    const Cutout& box = boxes_[current_].place;
    const Point off = fromBoxCentre(box, place);
    const Point beyond{std::abs(off.x) - box.width / 2.0F, std::abs(off.y) - box.height / 2.0F};
    const auto side = [this](float distance, float offset) {
        return std::abs(distance) <= reach() ? std::copysign(1.0F, offset) : 0;
    };
    sides_ = {side(beyond.x, off.x), side(beyond.y, off.y)};
    if (box.width == 0)
        grip_ = Grip::Draw;
    else if (freedom_ == Freedom::Turnable && length(place - knobOf(box)) <= reach())
        grip_ = Grip::Turn;
    else if (std::max(beyond.x, beyond.y) <= reach() && sides_ != Point())
        grip_ = Grip::Size;
    return grip_.has_value();
}

bool BoxEditor::press(QPointF place) {
    if (freedom_ == Freedom::None)
        return false;
    pressedAt_ = toPoint(place);
    grip_.reset();
    if (current_ < 0 || !takeHandle(pressedAt_)) {
        // The smallest, so that a box within another can be taken.
        int hit = -1;
        const auto area = [this](int index) {
            return boxes_[index].place.width * boxes_[index].place.height;
        };
        for (int index = 0; index < std::ssize(boxes_); ++index) {
            const Cutout& box = boxes_[index].place;
            const Point off = fromBoxCentre(box, pressedAt_);
            if (2 * std::abs(off.x) < box.width && 2 * std::abs(off.y) < box.height &&
                (hit < 0 || area(index) < area(hit)))
                hit = index;
        }
        if (hit < 0)
            return false;
        setCurrent(hit);
        emit chosen(hit);
        grip_ = Grip::Move;
    }
    before_ = boxes_[current_].place;
    return true;
}

void BoxEditor::drag(QPointF place) {
    if (!grip_)
        return;
    const Point at = toPoint(place), moved = at - pressedAt_;
    Cutout& box = boxes_[current_].place = before_;
    if (grip_ == Grip::Move) {
        box.centre = box.centre + moved;
    } else if (grip_ == Grip::Turn) {
        box.radians = std::atan2(at.x - box.centre.x, box.centre.y - at.y);
    } else if (grip_ == Grip::Draw) {
        box = {(at + pressedAt_) * 0.5F, 0, boxSide(std::abs(moved.x)), boxSide(std::abs(moved.y))};
    } else {
        growBox(box, turned(moved, unitVector(-box.radians)), sides_);
    }
}

void BoxEditor::release(QPointF /*place*/, bool dragged) {
    if (std::exchange(grip_, std::nullopt) && dragged)
        emit changed(current_, Cutout(boxes_[current_].place));
}

std::vector<Point> BoxEditor::stops() const {
    std::vector<Point> corners;
    for (const Box& box : boxes_)
        if (box.place.width > 0)
            corners.insert(corners.end(), {onBox(box.place, {1, -1}), onBox(box.place, {-1, 1})});
    return corners;
}

void BoxEditor::paint(const OverlayContext& context) const {
    QPainter& painter = context.painter;
    const auto onCanvas = [&](Point place) { return context.toCanvas.map(toQPoint(place)); };
    const QPointF inset(0, painter.fontMetrics().height() * 0.75);
    for (int index = 0; index < std::ssize(boxes_); ++index) {
        const auto& [place, label, look, parts] = boxes_[index];
        if (place.width == 0)
            continue;
        const QColor colour = look == Look::Plain ? ink::cyan : ink::yellow;
        for (const Box& part : index == current_ && grip_ ? std::vector<Box>() : parts) {
            strokeWithHalo(painter, boxOutline(part.place, context.toCanvas), ink::violet, 1, Qt::DotLine);
            drawTag(painter, onCanvas(onBox(part.place, {0, 1})) - inset, part.label, ink::violet);
        }
        strokeWithHalo(painter, boxOutline(place, context.toCanvas), index == current_ ? ink::white : colour,
                       index == current_ ? 2 : 1, look == Look::Empty ? Qt::DashLine : Qt::SolidLine);
        drawTag(painter,
                onCanvas(onBox(place, {0, parts.empty() ? -1.0F : 1.0F})) + (parts.empty() ? inset : -inset),
                label, colour);
    }
    if (current_ < 0 || boxes_[current_].place.width == 0)
        return;
    const Cutout& box = boxes_[current_].place;
    QPainterPath handles;
    for (const float x : {-1.0F, 1.0F})
        for (const float y : {-1.0F, 1.0F})
            handles.addRect(QRectF(onCanvas(onBox(box, {x, y})) - QPointF(3, 3), QSizeF(6, 6)));
    if (freedom_ == Freedom::Turnable) {
        addLine(handles, onCanvas(onBox(box, {0, -1})), onCanvas(knobOf(box)));
        handles.addEllipse(onCanvas(knobOf(box)), 4, 4);
    }
    strokeWithHalo(painter, handles, ink::white);
}

} // namespace whorl
