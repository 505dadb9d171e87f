#include "widgets/overlays/point_overlays.h"

#include "widgets/canvas/ink.h"

#include <algorithm>

namespace whorl {
namespace {

constexpr int goodMinutiaQuality = 60;
constexpr int fairMinutiaQuality = 30;

double glyphRadius(const OverlayContext& context) {
    return std::clamp(4.5 * context.zoom, 3.5, 8.0);
}

/// Takes a glyph drawn along the x axis, at radius 1, to its place on the canvas.
QTransform glyphFrame(QPointF place, QPointF heading, double radius) {
    const QPointF along = heading * radius;
    return {along.x(), along.y(), -along.y(), along.x(), place.x(), place.y()};
}

QPainterPath closedShape(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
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

void paintMinutia(const OverlayContext& context, const Minutia& minutia, QColor colour) {
    const QPointF place = context.place(minutia.position);
    if (!context.sees(place))
        return;
    const QTransform frame = glyphFrame(place, context.heading(minutia.direction), glyphRadius(context));
    strokeWithHalo(context.painter, frame.map(minutiaGlyph(minutia.type)), colour,
                   minutia.quality >= goodMinutiaQuality ? 2.0 : 1.2,
                   minutia.quality >= fairMinutiaQuality ? Qt::SolidLine : Qt::DotLine);
}

/// Behind the minutia if there is room, else the nearest free side.
QRectF freeLabelPlace(QPointF place, QPointF heading, double radius, QSizeF size,
                      const std::vector<QRectF>& taken) {
    QRectF best;
    double leastOverlap = INFINITY;
    for (const int degrees : {180, 135, 225, 90, 270, 45, 315}) {
        const QPointF side = QTransform().rotate(degrees).map(heading);
        QRectF label({}, size);
        label.moveCenter(place + QPointF(side.x() * (radius + 3 + size.width() / 2),
                                         side.y() * (radius + 3 + size.height() / 2)));
        double overlap = 0;
        for (const QRectF& other : taken) {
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

void paintMinutiae(const OverlayContext& context, bool leaveOutPaired) {
    for (const Minutia& minutia : context.scene.features.minutiae)
        if (!leaveOutPaired || std::ranges::find(context.paired, minutia) == context.paired.end())
            paintMinutia(context, minutia, minutia.type == MinutiaType::Bifurcation ? ink::blue : ink::cyan);
    if (context.scene.detail)
        for (const Minutia& minutia : context.scene.detail->compoundMinutiae)
            paintMinutia(context, minutia, ink::violet);
}

void paintPairs(const OverlayContext& context) {
    const double radius = glyphRadius(context);
    std::vector<QRectF> taken;
    for (const Minutia& minutia : context.paired) {
        paintMinutia(context, minutia, ink::magenta);
        taken.emplace_back(context.place(minutia.position) - QPointF(radius, radius),
                           QSizeF(2 * radius, 2 * radius));
    }
    int number = 0;
    for (const Minutia& minutia : context.paired) {
        const QString text = QString::number(++number);
        const QPointF place = context.place(minutia.position);
        if (!context.sees(place))
            continue;
        taken.push_back(freeLabelPlace(place, context.heading(minutia.direction), radius,
                                       tagSize(context.painter, text), taken));
        drawTag(context.painter, taken.back().center(), text, ink::white);
    }
}

void paintSingularPoints(const OverlayContext& context) {
    for (const SingularPoint& point : context.scene.features.singularPoints) {
        QPainterPath glyph;
        if (point.type == SingularType::Core) {
            glyph.addEllipse({0, 0}, 1.0, 1.0);
            glyph.addEllipse({0, 0}, 0.55, 0.55);
            addLine(glyph, {1, 0}, {2, 0});
        } else {
            glyph = closedShape({{1.3, 0}, {-0.65, 1.13}, {-0.65, -1.13}});
            glyph.addEllipse({0, 0}, 0.08, 0.08);
        }
        const QTransform frame = glyphFrame(context.place(point.position), context.heading(point.direction),
                                            2.3 * glyphRadius(context));
        strokeWithHalo(context.painter, frame.map(glyph), ink::yellow, 1.8);
    }
}

} // namespace whorl
