#include "app/gui/search/retrieval/reason_picture.h"

#include "engine/workflows/wording.h"
#include "widgets/style/labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace whorl {

ReasonPicture::ReasonPicture() {
    setFixedHeight(40);
    setAccessibleName(tr("Why it was retrieved"));
    hide();
}

void ReasonPicture::setReason(std::optional<RetrievalReason> reason) {
    columns_.clear();
    if (const auto* codes = reason ? std::get_if<CodesReason>(&*reason) : nullptr)
        for (const auto& [reference, pattern, query, known] : codes->symbols)
            columns_.push_back({{(query + 1.0) / codes->base, (known + 1.0) / codes->base},
                                query != known,
                                tr("Reference %1, a generated finger (%2): query %3, candidate %4")
                                    .arg(reference)
                                    .arg(patternName(pattern))
                                    .arg(query)
                                    .arg(known)});
    if (const auto* buckets = reason ? std::get_if<BucketsReason>(&*reason) : nullptr)
        for (const int hits : buckets->hits)
            columns_.push_back({{1.0 * hits / std::max(buckets->minutiae, 1)},
                                false,
                                tr("Table %1: %2 of its minutiae share a bucket with the query's")
                                    .arg(columns_.size() + 1)
                                    .arg(hits)});
    setVisible(!columns_.empty());
    update();
}

bool ReasonPicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || columns_.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::size_t column = std::min(help->x() * columns_.size() / width(), columns_.size() - 1);
    QToolTip::showText(help->globalPos(), plainToolTip(columns_[column].tip), this);
    return true;
}

void ReasonPicture::paintEvent(QPaintEvent* /*event*/) {
    constexpr double markHeight = 5;
    QPainter painter(this);
    const double step = 1.0 * width() / static_cast<double>(columns_.size()), bar = std::max(step - 1, 0.5);
    double left = 0;
    for (const Column& column : columns_) {
        const double rowHeight = (height() - markHeight) / static_cast<double>(column.levels.size());
        double bottom = 0;
        for (const double level : column.levels) {
            bottom += rowHeight;
            const double full = rowHeight - 2;
            painter.fillRect(QRectF(left, bottom - 2 - full, bar, full), palette().base());
            painter.fillRect(QRectF(left, bottom - 2 - level * full, bar, level * full),
                             column.differs ? palette().placeholderText() : palette().highlight());
        }
        if (column.differs)
            painter.fillRect(QRectF(left, bottom + 1, bar, markHeight - 2), palette().text());
        left += step;
    }
}

} // namespace whorl
