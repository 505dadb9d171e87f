#include "widgets/markup/markup_editor.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/markup/markup_painting.h"

// What keys and buttons do to a markup. The mouse's part is in markup_editor_input.cpp.
namespace whorl {

MarkupEditor::MarkupEditor(PrintCanvas& canvas, RidgeCounter counter)
    : QObject(&canvas), CanvasEditor(canvas), counter_(std::move(counter)) {}

void MarkupEditor::setMarkup(const Markup& markup, const MarkFrame& frame, bool frozen) {
    if (markup != markup_ || frame != frame_ || frozen != frozen_) {
        gesture_ = Gesture::None;
        selected_ = {};
        path_.clear();
    }
    markup_ = markup;
    frame_ = frame;
    frozen_ = frozen;
    canvas().update();
}

void MarkupEditor::setTool(MarkupTool tool) {
    tool_ = tool;
    gesture_ = Gesture::None;
    path_.clear();
    canvas().update();
}

std::span<const Minutia> MarkupEditor::automatic() const {
    if (!canvas().scene() || !canvas().overlays().testFlag(Overlay::Minutiae))
        return {};
    return canvas().scene()->features.minutiae;
}

MarkupHit MarkupEditor::hitAt(Point place) const {
    return hitMarkup(markup_, frame_, automatic(), place, reach(), canvas().viewpoint().zoom);
}

MarkupHit MarkupEditor::target() const {
    const MarkupHit under = pointer_ && gesture_ == Gesture::None ? hitAt(*pointer_) : MarkupHit();
    return under.part != MarkupHit::Nothing ? under : selected_;
}

bool MarkupEditor::mayChange(const MarkupHit& hit) {
    const bool late = hit.isPoint()                  ? markup_.points[hit.index].late
                      : hit.part == MarkupHit::Note  ? markup_.notes[hit.index].late
                      : hit.part == MarkupHit::Count ? markup_.counts[hit.index].late
                      : hit.part == MarkupHit::Ridge ? markup_.ridges[hit.index].late
                                                     : hit.part != MarkupHit::Region;
    if (frozen_ && !late)
        emit refused();
    return !frozen_ || late;
}

void MarkupEditor::adopt(const Minutia& minutia) {
    const PointKind kind = minutia.type == MinutiaType::Ending        ? PointKind::Ending
                           : minutia.type == MinutiaType::Bifurcation ? PointKind::Bifurcation
                                                                      : PointKind::Unsure;
    const Point place = frame_.toOriginal(minutia.position);
    markup_.points.push_back({place, frame_.direction(minutia.direction), kind, confidence_, frozen_, true});
    // So that it does not come back when the point is moved or deleted.
    markup_.dismissed.push_back(place);
    selected_ = {MarkupHit::Centre, static_cast<int>(markup_.points.size()) - 1};
}

void MarkupEditor::commit() {
    gesture_ = Gesture::None;
    canvas().update();
    emit edited(Markup(markup_));
}

void MarkupEditor::changePoint(const std::function<void(MarkedPoint&)>& change) {
    const MarkupHit hit = target();
    if (hit.part == MarkupHit::Automatic)
        adopt(automatic()[hit.index]);
    else if (hit.isPoint() && mayChange(hit))
        selected_ = hit;
    else
        return;
    change(markup_.points[selected_.index]);
    if (gesture_ == Gesture::None)
        commit();
}

void MarkupEditor::setConfidence(Confidence confidence) {
    confidence_ = confidence;
    grade(confidence);
}

void MarkupEditor::grade(Confidence confidence) {
    changePoint([confidence](MarkedPoint& point) { point.confidence = confidence; });
}

void MarkupEditor::setKind(PointKind kind) {
    kind_ = kind;
    changePoint([kind](MarkedPoint& point) { point.kind = point.isMinutia() ? kind : point.kind; });
}

void MarkupEditor::changeKind() {
    changePoint([](MarkedPoint& point) {
        if (point.isMinutia())
            point.kind = static_cast<PointKind>((static_cast<int>(point.kind) + 1) % 3);
    });
}

void MarkupEditor::turnRound() {
    changePoint([](MarkedPoint& point) { point.direction = wrapAngle(point.direction + pi); });
}

void MarkupEditor::acceptAutomatic() {
    if (target().part == MarkupHit::Automatic)
        changePoint([](MarkedPoint&) {});
}

void MarkupEditor::acceptAllAutomatic() {
    for (const Minutia& minutia : automatic())
        adopt(minutia);
    selected_ = {};
    commit();
}

void MarkupEditor::adjustCount(int by) {
    if (const MarkupHit hit = target(); hit.part == MarkupHit::Count && mayChange(hit)) {
        markup_.counts[hit.index].ridges = std::max(0, markup_.counts[hit.index].ridges + by);
        commit();
    }
}

void MarkupEditor::remove() {
    if (!path_.empty())
        return setTool(tool_);
    const MarkupHit hit = target();
    if (hit.part == MarkupHit::Nothing || !mayChange(hit))
        return;
    const auto erase = [&](auto& items) { items.erase(items.begin() + hit.index); };
    if (hit.isPoint())
        erase(markup_.points);
    else if (hit.part == MarkupHit::Automatic)
        markup_.dismissed.push_back(frame_.toOriginal(automatic()[hit.index].position));
    else if (hit.part == MarkupHit::Note)
        erase(markup_.notes);
    else if (hit.part == MarkupHit::Count)
        erase(markup_.counts);
    else if (hit.part == MarkupHit::Ridge)
        erase(markup_.ridges);
    else
        markup_.region.clear();
    selected_ = {};
    commit();
}

void MarkupEditor::setNote(Point place, const QString& text) {
    std::erase_if(markup_.notes, [place](const MarkedNote& note) { return note.position == place; });
    if (!text.isEmpty())
        markup_.notes.push_back({place, text.toStdString(), frozen_});
    selected_ = {};
    commit();
}

void MarkupEditor::paint(const OverlayContext& context) const {
    paintMarkup(context, markup_, frame_);
    std::vector<Point> drawn = path_;
    if (pointer_ && !drawn.empty())
        drawn.push_back(frame_.toOriginal(*pointer_));
    paintPath(context, drawn, frame_, tool_ == MarkupTool::Region ? ink::white : ink::violet);

    const MarkupHit hit = target();
    if (hit.isPoint())
        paintHold(context, frame_.toWorking(markup_.points[hit.index].position));
    else if (hit.part == MarkupHit::Automatic)
        paintHold(context, automatic()[hit.index].position);
    else if (hit.part == MarkupHit::Note)
        paintHold(context, frame_.toWorking(markup_.notes[hit.index].position));
    else if (hit.part == MarkupHit::Count)
        paintHold(context,
                  frame_.toWorking((markup_.counts[hit.index].from + markup_.counts[hit.index].to) * 0.5F));
    else if (hit.part != MarkupHit::Nothing && drawn.empty())
        paintPath(context, hit.part == MarkupHit::Ridge ? markup_.ridges[hit.index].path : markup_.region,
                  frame_, ink::cyan);
}

} // namespace whorl
