#include "engine/plots/plot_painter.h"

#include "engine/plots/series_style.h"

#include <QPainter>

#include <algorithm>

namespace whorl {
namespace {

constexpr double plotMargin = 10;
constexpr double legendSample = 34;
constexpr double markerRadius = 3.2;

QColor plotInk(const PlotLook& look, int strength) {
    const int grey = look.dark ? 0x20 + strength * 0xc8 / 100 : 0xff - strength * 0xe0 / 100;
    return {grey, grey, grey};
}

double binWidth(const PlotSeries& series) {
    return series.points.size() > 1 ? series.points[1].x - series.points[0].x : 1;
}

bool hasValue(const PlotPoint& point) {
    return !std::isnan(point.x) && !std::isnan(point.y);
}

} // namespace

PlotPainter::PlotPainter(const Plot& plot, const QRectF& area, PlotLook look)
    : plot_(plot),
      area_(area.adjusted(plotMargin, plotMargin, -plotMargin, -plotMargin / 2)),
      look_(std::move(look)),
      line_(QFontMetricsF(look_.font).height()) {
    fitAxes();
    layOut();
}

void PlotPainter::fitAxes() {
    std::vector<double> xs, ys;
    for (const PlotSeries& series : plot_.series) {
        const bool bins = series.kind == SeriesKind::Histogram;
        const double reach = bins ? binWidth(series) / 2 : 0;
        for (const PlotPoint& point : series.points) {
            xs.insert(xs.end(), {point.x - reach, point.x + reach});
            ys.insert(ys.end(), {point.y, bins ? 0 : point.low, point.high});
        }
    }
    x_ = AxisRange(plot_.x, xs);
    y_ = AxisRange(plot_.y, ys);
}

void PlotPainter::layOut() {
    const QFontMetricsF metrics(look_.font);
    double top = area_.top() + (plot_.title.isEmpty() ? 0 : line_ + 2);
    if (!plot_.note.isEmpty()) {
        const double height = metrics.boundingRect(area_, Qt::TextWordWrap, plot_.note).height();
        note_ = {area_.left(), top, area_.width(), height};
        top += height + 2;
    }

    QRectF entry(area_.left(), top, 0, 0);
    for (const PlotSeries& series : plot_.series) {
        if (!series.name.isEmpty()) {
            const double width = legendSample + metrics.horizontalAdvance(series.name) + 14;
            const bool fits = entry.isNull() || entry.right() + width <= area_.right() + 14;
            entry = {fits ? entry.topRight() : QPointF(area_.left(), entry.bottom()),
                     QSizeF(width, line_ + 2)};
        }
        legend_.push_back(series.name.isEmpty() ? QRectF() : entry);
    }

    top = entry.bottom() + line_ * 0.7;
    const double height = std::max(1.0, area_.bottom() - 2 * line_ - 8 - top);
    yTicks_ = y_.ticks(static_cast<int>(height / (2 * line_)));
    double tickWidth = 0;
    for (const double tick : yTicks_)
        tickWidth = std::max(tickWidth, metrics.horizontalAdvance(y_.text(tick)));
    const double left = area_.left() + line_ + tickWidth + 12;
    frame_ = {left, top, std::max(1.0, area_.right() - line_ * 0.7 - left), height};
    xTicks_ = x_.ticks(static_cast<int>(frame_.width() / (4.5 * line_)));
}

QPointF PlotPainter::placeOf(double x, double y) const {
    return {frame_.left() + x_.share(x) * frame_.width(), frame_.bottom() - y_.share(y) * frame_.height()};
}

int PlotPainter::styleOf(std::size_t series) const {
    return plot_.series[series].style.value_or(static_cast<int>(series));
}

QString PlotPainter::describe(const PlotSeries& series, const PlotPoint& point) const {
    QString y = y_.text(point.y);
    if (!std::isnan(point.low))
        y += QStringLiteral(" (%1 – %2)").arg(y_.text(point.low), y_.text(point.high));
    QStringList lines{series.name, point.label, plot_.x.title + ": " + x_.text(point.x),
                      plot_.y.title + ": " + y};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void PlotPainter::paint(QPainter& painter) const {
    painter.save();
    QFont bold = look_.font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(plotInk(look_, 100));
    painter.drawText(area_, Qt::TextSingleLine,
                     QFontMetricsF(bold).elidedText(plot_.title, Qt::ElideRight, area_.width()));
    painter.setFont(look_.font);
    painter.setPen(plotInk(look_, 70));
    painter.drawText(note_, Qt::TextWordWrap | Qt::TextDontClip, plot_.note);
    paintAxes(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t series = 0; series < plot_.series.size(); ++series)
        paintBand(painter, plot_.series[series], seriesPen(styleOf(series), look_.dark).color());
    for (std::size_t series = 0; series < plot_.series.size(); ++series)
        paintSeries(painter, plot_.series[series], styleOf(series));
    paintLegend(painter);
    painter.restore();
}

void PlotPainter::paintAxes(QPainter& painter) const {
    const auto tick = [&](const QLineF& grid, QPointF anchor, int alignment, const QString& text) {
        painter.setPen(plotInk(look_, 12));
        painter.drawLine(grid);
        painter.setPen(plotInk(look_, 70));
        painter.drawText(QRectF(anchor, QSizeF(0, 0)), alignment | Qt::TextDontClip, text);
    };
    for (const double value : xTicks_) {
        const double x = frame_.left() + x_.share(value) * frame_.width();
        tick({x, frame_.top(), x, frame_.bottom()}, {x, frame_.bottom() + 4}, Qt::AlignHCenter,
             x_.text(value));
    }
    for (const double value : yTicks_) {
        const double y = frame_.bottom() - y_.share(value) * frame_.height();
        tick({frame_.left(), y, frame_.right(), y}, {frame_.left() - 6, y},
             static_cast<int>(Qt::AlignRight | Qt::AlignVCenter), y_.text(value));
    }
    painter.setPen(plotInk(look_, 45));
    painter.drawPolyline(QPolygonF{frame_.topLeft(), frame_.bottomLeft(), frame_.bottomRight()});

    painter.setPen(plotInk(look_, 100));
    painter.drawText(QRectF(frame_.left(), area_.bottom() - line_, frame_.width(), line_),
                     static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip, plot_.x.title);
    painter.save();
    painter.translate(area_.left(), frame_.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(), Qt::AlignHCenter | Qt::TextDontClip, plot_.y.title);
    painter.restore();
}

void PlotPainter::paintBand(QPainter& painter, const PlotSeries& series, QColor colour) const {
    QPolygonF outline;
    for (const PlotPoint& point : series.points)
        if (hasValue(point) && !std::isnan(point.low) && !std::isnan(point.high)) {
            outline.prepend(placeOf(point.x, point.low));
            outline.append(placeOf(point.x, point.high));
        }
    // A band of one point has no width, and is drawn as a bar.
    painter.setPen(outline.size() == 2 ? QPen(colour) : QPen(Qt::NoPen));
    colour.setAlpha(look_.dark ? 34 : 26);
    painter.setBrush(colour);
    if (!outline.isEmpty())
        painter.drawPolygon(outline);
}

void PlotPainter::paintSeries(QPainter& painter, const PlotSeries& series, int style) const {
    QPolygonF places, course;
    const double reach = binWidth(series) / 2;
    for (const PlotPoint& point : series.points) {
        if (!hasValue(point))
            continue;
        places << placeOf(point.x, point.y);
        if (series.kind == SeriesKind::Histogram)
            course << placeOf(point.x - reach, point.y) << placeOf(point.x + reach, point.y);
        else if (series.kind == SeriesKind::Steps && !course.isEmpty())
            course << QPointF(places.back().x(), course.back().y()) << places.back();
        else
            course << places.back();
    }
    if (places.isEmpty())
        return;

    const QPen pen = seriesPen(style, look_.dark);
    painter.setPen(pen);
    if (series.kind == SeriesKind::Histogram) {
        course.prepend({course.front().x(), frame_.bottom()});
        course.append({course.back().x(), frame_.bottom()});
        QColor fill = pen.color();
        fill.setAlpha(50);
        painter.setBrush(fill);
        return painter.drawPolygon(course);
    }
    const bool scatter = series.kind == SeriesKind::Scatter;
    if (!scatter)
        painter.drawPolyline(course);

    // Markers would hide a dense curve, and a dense cloud needs each spot drawn only once.
    const double spacing = scatter ? 1 : places.size() <= 16 ? 0 : 60;
    std::optional<QPointF> last;
    for (const QPointF& place : std::as_const(places))
        if (!last || QLineF(*last, place).length() >= spacing) {
            painter.fillPath(seriesMarker(style, place, markerRadius), pen.color());
            last = place;
        }
}

void PlotPainter::paintLegend(QPainter& painter) const {
    for (std::size_t index = 0; index < legend_.size(); ++index) {
        const QRectF& entry = legend_[index];
        if (entry.isNull())
            continue;
        const PlotSeries& series = plot_.series[index];
        const QPen pen = seriesPen(styleOf(index), look_.dark);
        const QLineF sample(entry.left(), entry.center().y(), entry.left() + legendSample - 5,
                            entry.center().y());
        painter.setPen(pen);
        if (series.kind != SeriesKind::Scatter)
            painter.drawLine(sample);
        if (series.kind != SeriesKind::Histogram)
            painter.fillPath(seriesMarker(styleOf(index), sample.center(), markerRadius), pen.color());
        painter.setPen(plotInk(look_, 100));
        painter.drawText(entry.adjusted(legendSample, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         series.name);
    }
}

} // namespace whorl
