#include "widgets/markup/markup_editor.h"

#include "widgets/canvas/print_canvas.h"

#include <utility>

// What the mouse does to a markup.
namespace whorl {

Point MarkupEditor::snapped(Point place) const {
    const MarkupHit hit = hitAt(place);
    return hit.part == MarkupHit::Centre ? markup_.points[hit.index].position : frame_.toOriginal(place);
}

bool MarkupEditor::press(QPointF scenePlace) {
    const Point place = toPoint(scenePlace);
    if (tool_ == MarkupTool::Region || tool_ == MarkupTool::Ridge) {
        if (tool_ == MarkupTool::Ridge || mayChange({MarkupHit::Region}))
            extendPath(place, true);
    } else if (tool_ == MarkupTool::Count) {
        markup_.counts.push_back({snapped(place), snapped(place), 0, frozen_});
        selected_ = {MarkupHit::Count, static_cast<int>(markup_.counts.size()) - 1};
        gesture_ = Gesture::Count;
    } else if (tool_ != MarkupTool::Note) {
        pressPoint(place);
    }
    return tool_ != MarkupTool::Note;
}

void MarkupEditor::pressPoint(Point place) {
    const MarkupHit hit = hitAt(place);
    if (hit.isPoint()) {
        selected_ = hit;
        if (!mayChange(hit))
            return;
    } else if (hit.part == MarkupHit::Automatic && tool_ == MarkupTool::Minutia) {
        adopt(automatic()[hit.index]);
    } else if (canvas().scene()->bounds().contains(toQPoint(place))) {
        const PointKind kind = tool_ == MarkupTool::Core    ? PointKind::Core
                               : tool_ == MarkupTool::Delta ? PointKind::Delta
                                                            : kind_;
        const float along = ridgeCellAt(canvas().scene()->features.field, place).radians();
        markup_.points.push_back(
            {frame_.toOriginal(place), frame_.direction(along), kind, confidence_, frozen_});
        selected_ = {MarkupHit::Knob, static_cast<int>(markup_.points.size()) - 1};
    } else {
        selected_ = {};
        return;
    }
    gesture_ = selected_.part == MarkupHit::Knob ? Gesture::Aim : Gesture::Move;
    grip_ = frame_.toWorking(markup_.points[selected_.index].position) - place;
}

void MarkupEditor::extendPath(Point place, bool pressed) {
    const auto isNear = [&](Point corner) { return length(frame_.toWorking(corner) - place) < reach(); };
    const bool atEnd = !path_.empty() && isNear(path_.back());
    if (pressed && (atEnd || (tool_ == MarkupTool::Region && path_.size() > 2 && isNear(path_.front()))))
        return finishPath();
    if (pressed)
        pathClicked_ = !path_.empty();
    if (!atEnd)
        path_.push_back(frame_.toOriginal(place));
    gesture_ = Gesture::Path;
}

void MarkupEditor::finishPath() {
    std::vector<Point> path = std::exchange(path_, {});
    selected_ = {};
    if (tool_ == MarkupTool::Region && path.size() > 2)
        markup_.region = std::move(path);
    else if (tool_ == MarkupTool::Ridge && path.size() > 1)
        markup_.ridges.push_back({std::move(path), frozen_});
    commit();
}

void MarkupEditor::drag(QPointF scenePlace) {
    const Point place = toPoint(scenePlace);
    if (gesture_ == Gesture::Move) {
        if (canvas().scene()->bounds().contains(toQPoint(place + grip_)))
            markup_.points[selected_.index].position = frame_.toOriginal(place + grip_);
    } else if (gesture_ == Gesture::Aim) {
        MarkedPoint& point = markup_.points[selected_.index];
        const Point tail = place - frame_.toWorking(point.position);
        point.direction = frame_.direction(std::atan2(tail.y, tail.x));
    } else if (gesture_ == Gesture::Path) {
        extendPath(place, false);
    } else if (gesture_ == Gesture::Count) {
        MarkedCount& count = markup_.counts.back();
        count.to = snapped(place);
        count.ridges = counter_(frame_.toWorking(count.from), frame_.toWorking(count.to));
    }
}

void MarkupEditor::release(QPointF scenePlace, bool dragged) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (tool_ == MarkupTool::Note) {
        const MarkupHit hit = hitAt(toPoint(scenePlace));
        if (hit.part != MarkupHit::Note)
            emit noteWanted(frame_.toOriginal(toPoint(scenePlace)), {});
        else if (mayChange(hit))
            emit noteWanted(markup_.notes[hit.index].position,
                            QString::fromStdString(markup_.notes[hit.index].text));
    } else if (ended == Gesture::Path) {
        // One stroke is a whole line; after a click, more are to come.
        if (dragged && !pathClicked_)
            finishPath();
    } else if (ended == Gesture::Count && !dragged) {
        markup_.counts.pop_back();
        selected_ = {};
    } else if (ended != Gesture::None) {
        commit();
    }
}

std::vector<Point> MarkupEditor::stops() const {
    std::vector<Point> places;
    for (const Minutia& minutia : automatic())
        places.push_back(minutia.position);
    for (const MarkedPoint& point : markup_.points)
        places.push_back(frame_.toWorking(point.position));
    for (const MarkedNote& note : markup_.notes)
        places.push_back(frame_.toWorking(note.position));
    return places;
}

void MarkupEditor::hover(std::optional<QPointF> place) {
    pointer_ = place ? std::optional(toPoint(*place)) : std::nullopt;
    const MarkupHit hit = target();
    if (std::exchange(hovered_, hit) != hit || !path_.empty())
        canvas().update();
}

} // namespace whorl
