#include "widgets/plots/plot_view.h"

#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace whorl {

PlotView::PlotView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Plot"));
}

void PlotView::setPlot(Plot plot) {
    painter_.reset();
    picture_ = {};
    picked_.reset();
    plot_ = std::move(plot);
    if (!plot_.title.isEmpty())
        setAccessibleName(plot_.title);
    setAccessibleDescription(plot_.note);
    update();
}

const PlotPainter& PlotView::painter() const {
    if (!painter_)
        painter_.emplace(plot_, rect(), PlotLook{smallFont(font()), isDark(palette())});
    return *painter_;
}

bool PlotView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) {
        painter_.reset();
        picture_ = {};
    } else if (type == QEvent::Leave || type == QEvent::FocusOut) {
        pick({});
    }
    return QWidget::event(event);
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(palette().base().color());
        QPainter canvas(&picture_);
        if (!plot_.series.empty())
            painter().paint(canvas);
    }
    QPainter canvas(this);
    canvas.drawPixmap(0, 0, picture_);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.setPen(QPen(palette().highlight(), 3));
        canvas.drawRect(rect());
    }
    if (picked_)
        paintPick(canvas);
}

void PlotView::paintPick(QPainter& canvas) const {
    const QPointF place = placeOf(pointOf(*picked_));
    const QString text = painter().describe(plot_.series[picked_->series], pointOf(*picked_));
    canvas.setRenderHint(QPainter::Antialiasing);
    canvas.setPen(QPen(palette().text(), 1.5));
    canvas.drawEllipse(place, 7, 7);

    canvas.setFont(smallFont(font()));
    QRectF plate = canvas.boundingRect(QRectF(rect()), 0, text).adjusted(0, 0, 12, 8);
    plate.moveTo(place.x() + plate.width() + 12 < width() ? place.x() + 12
                                                          : std::max(0.0, place.x() - 12 - plate.width()),
                 std::clamp(place.y() + 8, 0.0, std::max(0.0, height() - plate.height())));
    canvas.setPen(palette().mid().color());
    canvas.setBrush(palette().window());
    canvas.drawRoundedRect(plate, 3, 3);
    canvas.setPen(palette().text().color());
    canvas.drawText(plate.translated(6, 4), 0, text);
}

std::optional<PlotView::Pick> PlotView::nearest(QPointF place) const {
    std::optional<Pick> best;
    double least = 14;
    for (std::size_t series = 0; series < plot_.series.size(); ++series)
        for (std::size_t point = 0; point < plot_.series[series].points.size(); ++point)
            if (const double distance = QLineF(place, placeOf(pointOf({series, point}))).length();
                distance <= least) {
                least = distance;
                best = {series, point};
            }
    return best;
}

void PlotView::pick(std::optional<Pick> picked) {
    if (picked == picked_)
        return;
    picked_ = picked;
    setCursor(picked && pointOf(*picked).tag ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void PlotView::choose() {
    if (picked_ && pointOf(*picked_).tag)
        emit pointChosen(*pointOf(*picked_).tag);
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    pick(nearest(event->position()));
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    pick(nearest(event->position()));
    if (event->button() == Qt::LeftButton)
        choose();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return choose();
    const int along = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int across = (key == Qt::Key_Down) - (key == Qt::Key_Up);
    if (along == 0 && across == 0)
        return QWidget::keyPressEvent(event);

    const std::size_t count = plot_.series.size();
    Pick next = picked_.value_or(Pick{count - 1, 0});
    for (std::size_t tried = 0; tried < count; ++tried) {
        next.series = (next.series + count + (picked_ ? across : 1)) % count;
        if (const auto points = std::ssize(plot_.series[next.series].points); points > 0) {
            const auto wanted = static_cast<std::ptrdiff_t>(next.point) + (picked_ ? along : 0);
            next.point = std::clamp<std::ptrdiff_t>(wanted, 0, points - 1);
            if (!std::isnan(pointOf(next).y))
                pick(next);
            return;
        }
    }
}

} // namespace whorl
