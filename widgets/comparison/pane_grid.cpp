#include "widgets/comparison/pane_grid.h"

#include "widgets/style/labels.h"

#include <QScopedValueRollback>

namespace whorl {

PaneGrid::PaneGrid(const QStringList& names) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (const QString& name : names) {
        auto* canvas = new ReconstructionCanvas(this);
        canvas->setAccessibleName(name);
        panes_.push_back({new ElidedLabel(this), canvas});
        panes_.back().caption->setContentsMargins(6, 0, 6, 0);
        for (const auto signal : {&PrintCanvas::viewpointChanged, &PrintCanvas::invertedChanged})
            connect(canvas, signal, this, [this, canvas] { follow(*canvas); });
        connect(canvas, &PrintCanvas::hovered, this, [this, canvas](std::optional<QPointF> place) {
            for (const Pane& pane : panes_)
                pane.canvas->setGhost(pane.canvas == canvas ? std::nullopt : place);
        });
    }
}

void PaneGrid::setCaption(int pane, const QString& caption, bool current) {
    panes_[pane].caption->setText(caption);
    setTone(*panes_[pane].caption, current ? LabelTone::Heading : LabelTone::Normal);
}

void PaneGrid::setScene(int pane, std::shared_ptr<const PrintScene> scene, const QString& message) {
    PrintCanvas& target = canvas(pane);
    if (scene && target.scene())
        return target.refineScene(std::move(scene));
    if (!scene)
        return target.clear(message);
    printSize_ = scene->bounds().size();
    {
        const QScopedValueRollback guard(following_, true);
        target.setScene(std::move(scene));
        if (inverted_)
            target.toggleInverted();
    }
    if (view_)
        target.setViewpoint(*view_);
    else
        arrange();
}

void PaneGrid::setShownPanes(const std::vector<int>& panes) {
    if (panes == shown_)
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    shown_ = panes;
    arrange();
    if (hadFocus && !isAncestorOf(window()->focusWidget()))
        canvas(shown_.front()).setFocus();
}

void PaneGrid::clear() {
    for (const Pane& pane : panes_)
        pane.canvas->clear();
    view_.reset();
    inverted_ = false;
}

void PaneGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PaneGrid::arrange() {
    constexpr int gap = 2;
    const int captionHeight = fontMetrics().height() + 6;
    const int shownCount = static_cast<int>(shown_.size());
    int columns = 1;
    QSize cell;
    double bestZoom = -INFINITY;
    for (int tried = 1; tried <= shownCount; ++tried) {
        const QSize size((width() + gap) / tried - gap,
                         height() / ((shownCount + tried - 1) / tried) - captionHeight);
        if (const double zoom =
                std::min(size.width() / printSize_.width(), size.height() / printSize_.height());
            zoom > bestZoom) {
            bestZoom = zoom;
            columns = tried;
            cell = size;
        }
    }

    const bool refit = !view_ || (view_->zoom == opening_.zoom && view_->centre == opening_.centre);
    for (int pane = 0; pane < count(); ++pane) {
        const auto place = static_cast<int>(std::ranges::find(shown_, pane) - shown_.begin());
        const QPoint corner(place % columns * (cell.width() + gap),
                            place / columns * (cell.height() + captionHeight));
        panes_[pane].caption->setGeometry({corner, QSize(cell.width(), captionHeight)});
        panes_[pane].canvas->setGeometry({corner + QPoint(0, captionHeight), cell});
        panes_[pane].caption->setVisible(place < shownCount);
        panes_[pane].canvas->setVisible(place < shownCount);
    }
    const auto leader =
        std::ranges::find_if(panes_, [](const Pane& pane) { return pane.canvas->scene() != nullptr; });
    if (refit && leader != panes_.end()) {
        PrintCanvas& first = *leader->canvas;
        first.fit();
        // What a codec does cannot be seen in less than the print's own pixels.
        if (first.viewpoint().zoom * first.scene()->imageScale() * devicePixelRatio() < 1)
            first.showActualPixels();
        opening_ = first.viewpoint();
    }
}

void PaneGrid::follow(const PrintCanvas& leader) {
    if (following_ || !leader.scene())
        return;
    const QScopedValueRollback guard(following_, true);
    view_ = leader.viewpoint();
    inverted_ = leader.inverted();
    for (const Pane& pane : panes_)
        if (pane.canvas != &leader && pane.canvas->scene()) {
            pane.canvas->setViewpoint(*view_);
            if (pane.canvas->inverted() != inverted_)
                pane.canvas->toggleInverted();
        }
}

} // namespace whorl
