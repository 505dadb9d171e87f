#include "widgets/markup/pair_editor.h"

#include "widgets/canvas/canvas_editor.h"
#include "widgets/canvas/ink.h"
#include "widgets/markup/markup_painting.h"
#include "widgets/overlays/glyphs.h"
#include "widgets/panes/linked_panes.h"

#include <utility>

namespace whorl {

/// One pane's share of the pairs.
class PairEditor::Side : public CanvasEditor {
public:
    Side(PairEditor& owner, PrintCanvas& pane, bool ofMark)
        : CanvasEditor(pane), owner_(owner), ofMark_(ofMark) {}

private:
    Point endOf(const PointPair& pair) const {
        return ofMark_ ? owner_.frame_.toWorking(pair.mark) : pair.known;
    }

    int pairAt(QPointF place) const {
        int found = -1;
        float nearest = reach();
        for (int pair = 0; pair < std::ssize(owner_.pairs_); ++pair)
            if (const float distance = length(endOf(owner_.pairs_[pair]) - toPoint(place));
                distance < nearest) {
                nearest = distance;
                found = pair;
            }
        return found;
    }

    void placeEnd(PointPair& pair, QPointF place) const {
        if (ofMark_)
            placeMarkEnd(pair, toPoint(place), reach(), owner_.markup_, owner_.frame_);
        else
            pair.known = toPoint(place);
    }

    bool press(QPointF place) override {
        held_ = pairAt(place);
        return held_ >= 0;
    }

    void drag(QPointF place) override {
        if (held_ < std::ssize(owner_.pairs_))
            placeEnd(owner_.pairs_[held_], place);
    }

    void release(QPointF place, bool dragged) override {
        if (held_ < 0) {
            if (!owner_.panes_.known().scene() || !canvas().scene()->bounds().contains(place))
                return;
            placeEnd(owner_.pending_, place);
            const bool whole = owner_.pendingSide_ && owner_.pendingSide_ != this;
            owner_.pendingSide_ = whole ? nullptr : this;
            owner_.update();
            if (PrintCanvas& other = ofMark_ ? owner_.panes_.known() : owner_.panes_.query();
                canvas().cross())
                other.showCross(whole ? std::nullopt : other.ghost());
            if (!whole)
                return;
            owner_.pairs_.push_back(owner_.pending_);
        } else if (!dragged) {
            return;
        }
        emit owner_.edited(std::vector(owner_.pairs_));
    }

    void hover(std::optional<QPointF> place) override {
        const int pair = place ? pairAt(*place) : -1;
        if (std::exchange(owner_.hovered_, pair) != pair)
            owner_.update();
    }

    std::vector<Point> stops() const override {
        std::vector<Point> places;
        places.reserve(owner_.pairs_.size());
        for (const PointPair& pair : owner_.pairs_)
            places.push_back(endOf(pair));
        if (ofMark_)
            for (const MarkedPoint& point : owner_.markup_.points)
                places.push_back(owner_.frame_.toWorking(point.position));
        return places;
    }

    bool blends() const { return ofMark_ && owner_.blend_ != Blend::None && owner_.panes_.known().scene(); }

    QStringList badges() const override {
        if (!blends())
            return {};
        return {owner_.blend_ == Blend::Overlay ? tr("Overlay: mark blue, print orange")
                : owner_.flickerShowsPrint_     ? tr("Flicker: the known print")
                                                : tr("Flicker: the mark")};
    }

    void paintKnown(QPainter& painter, const OverlayContext& context) const {
        const PrintScene& known = *owner_.panes_.known().scene();
        const QTransform toScene = QTransform::fromScale(known.imageScale(), known.imageScale()) *
                                   QTransform::fromTranslate(-0.5, -0.5) * owner_.panes_.toQuery();
        known.image.draw(painter, toScene * context.toCanvas, context.viewport, 1, false);
    }

    void paintOverPrint(const OverlayContext& context) const override {
        if (!blends())
            return;
        if (owner_.blend_ == Blend::Flicker) {
            if (owner_.flickerShowsPrint_)
                paintKnown(context.painter, context);
            return;
        }
        // As two inks on one sheet: where the ridges coincide they go dark.
        QImage sheet(context.viewport.size().toSize(), QImage::Format_RGB32);
        sheet.fill(Qt::white);
        QPainter onSheet(&sheet);
        paintKnown(onSheet, context);
        onSheet.setCompositionMode(QPainter::CompositionMode_Screen);
        onSheet.fillRect(sheet.rect(), QColor(0xff, 0x70, 0));
        onSheet.end();
        QPainter& painter = context.painter;
        painter.setCompositionMode(QPainter::CompositionMode_Screen);
        painter.fillRect(context.viewport, QColor(0, 0x70, 0xff));
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.drawImage(0, 0, sheet);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }

    void paint(const OverlayContext& context) const override {
        if (ofMark_ && canvas().overlays().testFlag(Overlay::Minutiae))
            paintMarkup(context, owner_.markup_, owner_.frame_);
        if (owner_.pendingSide_ == this) {
            paintHold(context, endOf(owner_.pending_));
            drawTag(context.painter, context.place(endOf(owner_.pending_)) - QPointF(0, 26),
                    QString::number(owner_.pairs_.size() + 1) + u'?', ink::white);
        }
        if (canvas().overlays().testFlag(Overlay::Pairs))
            paintNumberedEnds(context);
    }

    void paintNumberedEnds(const OverlayContext& context) const {
        const double radius = glyphRadius(context) + 3;
        std::vector<NumberedPoint> ends;
        for (const PointPair& pair : owner_.pairs_) {
            ends.push_back({context.place(endOf(pair)),
                            {0, 1},
                            QString::number(ends.size() + 1) + (pair.late ? "+" : ""),
                            pair.late ? lateInk : ink::white});
            paintPairEnd(context, ends.back().place, radius, pair);
        }
        drawNumbers(context, ends, radius);
        if (owner_.hovered_ >= 0)
            paintHold(context, endOf(owner_.pairs_[owner_.hovered_]));
    }

    PairEditor& owner_;
    bool ofMark_;
    int held_ = -1;
};

void placeMarkEnd(PointPair& pair, Point place, float reach, const Markup& markup, const MarkFrame& frame) {
    pair.mark = frame.toOriginal(place);
    pair.late = true;
    for (const MarkedPoint& point : markup.points)
        if (const float distance = length(frame.toWorking(point.position) - place); distance < reach) {
            reach = distance;
            pair.mark = point.position;
            pair.late = point.late;
        }
}

PairEditor::PairEditor(LinkedPanes& panes)
    : QObject(&panes),
      panes_(panes),
      markSide_(std::make_unique<Side>(*this, panes.query(), true)),
      knownSide_(std::make_unique<Side>(*this, panes.known(), false)) {
    // Under three changes a second, which is safe for the photosensitive.
    flicker_.setInterval(400);
    connect(&flicker_, &QTimer::timeout, this, [this] {
        flickerShowsPrint_ = !flickerShowsPrint_;
        panes_.query().update();
    });
}

PairEditor::~PairEditor() = default;

void PairEditor::update() {
    panes_.query().update();
    panes_.known().update();
}

void PairEditor::setMarkup(const Markup& markup, const MarkFrame& frame) {
    markup_ = markup;
    frame_ = frame;
    update();
}

void PairEditor::setPairs(std::vector<PointPair> pairs) {
    pairs_ = std::move(pairs);
    pendingSide_ = nullptr;
    hovered_ = -1;
    update();
}

void PairEditor::setBlend(Blend blend) {
    blend_ = blend;
    flickerShowsPrint_ = true;
    if (blend == Blend::Flicker)
        flicker_.start();
    else
        flicker_.stop();
    update();
}

void PairEditor::remove() {
    update();
    if (std::exchange(pendingSide_, nullptr) || pairs_.empty())
        return;
    pairs_.erase(hovered_ >= 0 ? pairs_.begin() + hovered_ : pairs_.end() - 1);
    hovered_ = -1;
    emit edited(std::vector(pairs_));
}

} // namespace whorl
