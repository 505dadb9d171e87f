#include "widgets/overlays/glyphs.h"

#include "widgets/canvas/ink.h"

#include <algorithm>

namespace whorl {
namespace {

QPainterPath closedShape(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

std::optional<QRectF> freeLabelPlace(const NumberedPoint& point, double radius, QSizeF size,
                                     const std::vector<QRectF>& taken) {
    const double reach = radius + 2 + std::max(size.width(), size.height());
    std::vector<QRectF> nearby;
    for (const QRectF& other : taken)
        if (std::abs(other.x() - point.place.x()) < reach + other.width() &&
            std::abs(other.y() - point.place.y()) < reach + other.height())
            nearby.push_back(other);
    std::optional<QRectF> best;
    double leastOverlap = size.width() * size.height() / 5;
    for (const int degrees : {180, 135, 225, 90, 270, 45, 315}) {
        const QPointF side = QTransform().rotate(degrees).map(point.heading);
        QRectF label({}, size);
        label.moveCenter(point.place + QPointF(side.x() * (radius + 2 + size.width() / 2),
                                               side.y() * (radius + 2 + size.height() / 2)));
        double overlap = 0;
        for (const QRectF& other : nearby) {
            const QRectF common = label & other;
            overlap += common.width() * common.height();
        }
        if (overlap < leastOverlap) {
            leastOverlap = overlap;
            best = label;
        }
        if (overlap == 0)
            break;
    }
    return best;
}

} // namespace

double glyphRadius(const OverlayContext& context) {
    return std::clamp(4.5 * context.zoom, 3.5, 8.0);
}

QTransform glyphFrame(QPointF place, QPointF heading, double radius) {
    const QPointF along = heading * radius;
    return {along.x(), along.y(), -along.y(), along.x(), place.x(), place.y()};
}

QPainterPath minutiaGlyph(MinutiaType type) {
    QPainterPath path;
    switch (type) {
    case MinutiaType::Ending:
        path.addEllipse({0, 0}, 1.0, 1.0);
        break;
    case MinutiaType::Bifurcation:
        path.addRect(-0.9, -0.9, 1.8, 1.8);
        break;
    case MinutiaType::Trifurcation:
        path = closedShape({{1.6, 0}, {-1, 1.4}, {-1, -1.4}});
        break;
    case MinutiaType::Crossover:
        addLine(path, {-1.3, -1.3}, {1.3, 1.3});
        addLine(path, {-1.3, 1.3}, {1.3, -1.3});
        return path;
    case MinutiaType::Unknown:
        path = closedShape({{1.1, 0}, {0, 1.1}, {-1.1, 0}, {0, -1.1}});
        break;
    }
    addLine(path, {1, 0}, {2.8, 0});
    return path;
}

QPainterPath singularGlyph(SingularType type) {
    QPainterPath glyph;
    if (type == SingularType::Core) {
        glyph.addEllipse({0, 0}, 1.0, 1.0);
        glyph.addEllipse({0, 0}, 0.55, 0.55);
        addLine(glyph, {1, 0}, {2, 0});
    } else {
        glyph = closedShape({{1.3, 0}, {-0.65, 1.13}, {-0.65, -1.13}});
        glyph.addEllipse({0, 0}, 0.08, 0.08);
    }
    return glyph;
}

void drawNumbers(const OverlayContext& context, const std::vector<NumberedPoint>& points, double radius) {
    std::vector<QRectF> taken;
    taken.reserve(2 * points.size());
    for (const NumberedPoint& point : points)
        taken.emplace_back(point.place - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    const QFontMetricsF metrics(context.painter.font());
    for (const NumberedPoint& point : points) {
        if (!context.sees(point.place))
            continue;
        // No larger than the digits, as it hides ridges.
        const QSizeF size(metrics.horizontalAdvance(point.number) + 3, metrics.capHeight() + 4);
        const std::optional<QRectF> plate = freeLabelPlace(point, radius, size, taken);
        if (!plate)
            continue;
        taken.push_back(*plate);
        const QRect whole = plate->toRect();
        context.painter.fillRect(whole, ink::plate);
        context.painter.setPen(point.colour);
        context.painter.drawText(QPointF(whole.left() + 1.5, whole.bottom() - 1), point.number);
    }
}

} // namespace whorl
