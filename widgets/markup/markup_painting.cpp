#include "widgets/markup/markup_painting.h"

#include "widgets/canvas/ink.h"
#include "widgets/overlays/glyphs.h"

#include <QCache>
#include <QtMath>

#include <algorithm>
#include <functional>
#include <memory>

namespace whorl {
namespace {

constexpr double minutiaTail = 2.8, singularTail = 2;

double markedRadius(const MarkedPoint& point, double zoom) {
    return std::clamp(4.5 * zoom, 4.5, 8.0) * (point.isMinutia() ? 1 : 1.9);
}

QPolygonF onCanvas(const OverlayContext& context, const std::vector<Point>& path, const MarkFrame& frame) {
    QPolygonF polygon;
    for (const Point place : path)
        polygon << context.place(frame.toWorking(place));
    return polygon;
}

void paintDot(QPainter& painter, QPointF place, double radius, QColor colour) {
    painter.setPen(QPen(ink::halo, 1));
    painter.setBrush(colour);
    painter.drawEllipse(place, radius, radius);
}

QPainterPath glyphOf(PointKind kind) {
    switch (kind) {
    case PointKind::Ending:
        return minutiaGlyph(MinutiaType::Ending);
    case PointKind::Bifurcation:
        return minutiaGlyph(MinutiaType::Bifurcation);
    case PointKind::Unsure:
        return minutiaGlyph(MinutiaType::Unknown);
    default:
        return singularGlyph(kind == PointKind::Core ? SingularType::Core : SingularType::Delta);
    }
}

/// Stroking a hundred haloed glyphs takes most of a frame, so each look is drawn once, around the origin.
void stampGlyph(QPainter& painter, QPointF place, std::initializer_list<int> look, double reach,
                const std::function<void(QPainter&)>& draw) {
    static QCache<QList<int>, QImage> stamps(2000);
    const double density = painter.device()->devicePixelRatio();
    const QList<int> key = QList<int>(look) << qRound(100 * density);
    const int half = qCeil(reach * density);
    if (!stamps.contains(key)) {
        auto stamp =
            std::make_unique<QImage>(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
        stamp->setDevicePixelRatio(density);
        stamp->fill(Qt::transparent);
        QPainter onStamp(stamp.get());
        onStamp.setRenderHint(QPainter::Antialiasing);
        onStamp.translate(QPointF(half + 0.5, half + 0.5) / density);
        draw(onStamp);
        onStamp.end();
        stamps.insert(key, stamp.release());
    }
    const QPointF corner(qFloor(place.x() * density) - half, qFloor(place.y() * density) - half);
    painter.drawImage(corner / density, *stamps[key]);
}

void paintMarkedPoint(const OverlayContext& context, const MarkedPoint& point, const MarkFrame& frame) {
    static constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const QPointF place = context.place(frame.toWorking(point.position));
    if (!context.sees(place))
        return;
    const QPointF heading = context.heading(frame.direction(point.direction));
    const int degrees = qRound(qRadiansToDegrees(std::atan2(heading.y(), heading.x())));
    const int radius = qRound(markedRadius(point, context.zoom));
    const int confidence = static_cast<int>(point.confidence);
    const auto draw = [&](QPainter& painter) {
        const QColor colour = point.late ? lateInk : confidenceInk(point.confidence);
        const QTransform turn = QTransform().rotate(degrees).scale(radius, radius);
        QPainterPath glyph = glyphOf(point.kind);
        if (point.late)
            glyph.addEllipse({0, 0}, 1.55, 1.55);
        strokeWithHalo(painter, turn.map(glyph), colour, 1.7, styles.at(confidence));
        paintDot(painter, {}, 1.8, point.accepted ? ink::cyan : colour);
        paintDot(painter, turn.map(QPointF(point.isMinutia() ? minutiaTail : singularTail, 0)), 3.2, colour);
    };
    stampGlyph(context.painter, place,
               {static_cast<int>(point.kind), confidence, point.late, point.accepted, degrees, radius},
               radius * minutiaTail + 5, draw);
}

void paintCount(const OverlayContext& context, const MarkedCount& count, const MarkFrame& frame) {
    const QColor colour = count.late ? lateInk : ink::white;
    paintPath(context, {count.from, count.to}, frame, colour, Qt::DashLine);
    drawTag(context.painter, context.place(frame.toWorking((count.from + count.to) * 0.5F)),
            QString::number(count.ridges), colour);
}

void paintNote(const OverlayContext& context, const MarkedNote& note, const MarkFrame& frame) {
    constexpr int widest = 220;
    const QColor colour = note.late ? lateInk : ink::white;
    const QPointF place = context.place(frame.toWorking(note.position));
    const QString text =
        context.painter.fontMetrics().elidedText(QString::fromStdString(note.text), Qt::ElideRight, widest);
    paintDot(context.painter, place, 3.5, colour);
    drawTag(context.painter, place + QPointF(8 + tagSize(context.painter, text).width() / 2, -10), text,
            colour);
}

} // namespace

QColor confidenceInk(Confidence confidence) {
    constexpr std::array inks{QColor(0x3d, 0xe0, 0x5a), QColor(0xff, 0xf0, 0x2e), QColor(0xff, 0x45, 0x45)};
    return inks.at(static_cast<std::size_t>(confidence));
}

float knobDistance(const MarkedPoint& point, double zoom) {
    return static_cast<float>(markedRadius(point, zoom) * (point.isMinutia() ? minutiaTail : singularTail) /
                              zoom);
}

void paintPath(const OverlayContext& context, const std::vector<Point>& path, const MarkFrame& frame,
               QColor colour, Qt::PenStyle style) {
    // Piece by piece: one long antialiased path costs by the area that it spans.
    const QPolygonF line = onCanvas(context, path, frame);
    for (const QPen& pen : {QPen(ink::halo, 3), QPen(colour, 1.5, style)}) {
        context.painter.setPen(pen);
        for (qsizetype piece = 1; piece < line.size(); ++piece)
            context.painter.drawLine(line[piece - 1], line[piece]);
    }
}

void paintPairEnd(const OverlayContext& context, QPointF place, double radius, const PointPair& pair) {
    const int rounded = qRound(radius);
    stampGlyph(context.painter, place, {pair.late, pair.suggested, rounded}, rounded + 3,
               [&](QPainter& painter) {
                   QPainterPath ring;
                   ring.addEllipse(QPointF(), rounded, rounded);
                   ring.addEllipse(QPointF(), 0.5, 0.5);
                   strokeWithHalo(painter, ring, pair.late ? lateInk : ink::magenta, 1.6,
                                  pair.suggested ? Qt::DashLine : Qt::SolidLine);
               });
}

void paintHold(const OverlayContext& context, Point place) {
    QPainterPath ring;
    ring.addEllipse(context.place(place), 14, 14);
    strokeWithHalo(context.painter, ring, ink::white, 1);
}

void paintMarkup(const OverlayContext& context, const Markup& markup, const MarkFrame& frame) {
    if (!markup.region.empty()) {
        std::vector<Point> outline = markup.region;
        outline.push_back(outline.front());
        paintPath(context, outline, frame, ink::white);
    }
    for (const TracedRidge& ridge : markup.ridges)
        paintPath(context, ridge.path, frame, ridge.late ? lateInk : ink::violet);
    for (const MarkedCount& count : markup.counts)
        paintCount(context, count, frame);
    for (const MarkedPoint& point : markup.points)
        paintMarkedPoint(context, point, frame);
    for (const MarkedNote& note : markup.notes)
        paintNote(context, note, frame);
}

} // namespace whorl
