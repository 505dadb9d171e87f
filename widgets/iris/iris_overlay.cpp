#include "widgets/iris/iris_overlay.h"

#include "widgets/canvas/ink.h"
#include "widgets/overlays/stamp.h"

namespace whorl {
namespace {

/// `placeAt` takes 0 to 1, and gives a place in the scene.
template <class Curve>
QPainterPath curveThrough(const OverlayContext& context, Curve placeAt) {
    constexpr int pieces = 96;
    QPainterPath path(context.place(placeAt(0.0F)));
    for (int piece = 1; piece <= pieces; ++piece)
        path.lineTo(context.place(placeAt(static_cast<float>(piece) / pieces)));
    return path;
}

/// `placeOf` takes a corner of the mask's cells to the canvas.
template <class Mapping>
void hatchMasked(QPainter& painter, const GreyImage& mask, Mapping placeOf) {
    std::vector<QPolygonF> hidden;
    for (int column = 0; column < mask.width(); ++column)
        for (int row = 0; row < mask.height(); ++row) {
            const int first = row;
            while (row < mask.height() && mask(column, row) == 0)
                ++row;
            if (row > first)
                hidden.push_back(QPolygonF({placeOf(column, first), placeOf(column + 1, first),
                                            placeOf(column + 1, row), placeOf(column, row)}));
        }
    QColor tint = ink::violet;
    tint.setAlpha(60);
    painter.save();
    // Smoothing would leave a seam between every two columns.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    // One by one: Qt takes far longer over a path of hundreds that lie side by side.
    for (const QBrush& brush : {QBrush(tint), QBrush(ink::violet, Qt::BDiagPattern)}) {
        painter.setBrush(brush);
        for (const QPolygonF& piece : hidden)
            painter.drawConvexPolygon(piece);
    }
    painter.restore();
}

double stripWidthIn(double canvasWidth) {
    return std::min(canvasWidth - 16, 640.0);
}

void paintStrip(const OverlayContext& context, const IrisScene& iris) {
    const double width = stripWidthIn(context.viewport.width());
    const QRectF area(context.viewport.center().x() - width / 2, context.viewport.bottom() - 8 - width / 6,
                      width, width / 6);
    // Rolled, so that the strips of two paired irises line up.
    const int columns = iris.strip.width(),
              roll = qRound(wrapAngle(iris.shared.radians) / (2 * pi) * columns) % columns;
    GreyImage strip = iris.strip, mask = iris.mask;
    for (GreyImage* rolled : {&strip, &mask})
        for (int row = 0; row < rolled->height(); ++row)
            std::rotate(rolled->row(row), rolled->row(row) + roll, rolled->row(row) + columns);
    context.painter.fillRect(area.adjusted(-2, -2, 2, 2), ink::plate);
    context.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    context.painter.drawImage(area, toQImage(strip).convertToFormat(QImage::Format_RGB32));
    hatchMasked(context.painter, mask, [&](int column, int row) {
        return area.topLeft() + QPointF(area.width() * column / columns, area.height() * row / mask.height());
    });
}

void paintAgreement(const OverlayContext& context, const IrisScene& iris) {
    const Grid<std::uint8_t>& agreement = iris.shared.agreement;
    const double size = std::clamp(
        0.3 * context.zoom * (iris.outline.limbus.radius - iris.outline.pupil.radius) / agreement.height(),
        1.2, 4.0);
    QPainterPath differing;
    context.painter.setPen(Qt::NoPen);
    context.painter.setBrush(ink::cyan);
    for (int column = 0; column < agreement.width(); ++column) {
        const Point direction =
            unitVector(iris.shared.radians + 2 * pi * (column + 0.4F) / agreement.width());
        for (int row = 0; row < agreement.height(); ++row) {
            const int value = agreement(column, row);
            const QPointF place =
                context.place(iris.outline.at(direction, (row + 0.5F) / agreement.height()));
            if (value >= 190) {
                context.painter.drawEllipse(place, size, size);
            } else if (value > 0 && value <= 128) {
                addLine(differing, place - QPointF(size, size), place + QPointF(size, size));
                addLine(differing, place - QPointF(size, -size), place + QPointF(size, -size));
            }
        }
    }
    context.painter.strokePath(differing, QPen(ink::magenta, 1.2));
}

void paintKeyPoints(const OverlayContext& context, const std::vector<Point>& points) {
    static const QPainterPath ring = [] {
        QPainterPath path;
        path.addEllipse({0, 0}, 1.0, 1.0);
        return path;
    }();
    for (const Point point : points)
        drawStamp(context.painter, {&ring, 3.5, ink::magenta, 1.5}, context.place(point), {1, 0});
    // A hundred numbers would hide the iris: each is drawn where there is room, so zooming in shows more.
    std::vector<QPointF> taken;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const QPointF place = context.place(points[index]) + QPointF(15, -10);
        if (!context.sees(place) ||
            std::ranges::any_of(taken, [&](QPointF other) { return QLineF(place, other).length() < 55; }))
            continue;
        taken.push_back(place);
        drawTag(context.painter, place, QString::number(index + 1), ink::white);
    }
}

} // namespace

double irisStripRoom(double canvasWidth) {
    return stripWidthIn(canvasWidth) / 6 + 12;
}

void paintIrisOutline(const OverlayContext& context, const IrisOutline& outline) {
    for (const Boundary& boundary : {outline.pupil, outline.limbus})
        strokeWithHalo(
            context.painter,
            curveThrough(context, [&](float share) { return boundary.towards(unitVector(2 * pi * share)); }),
            ink::cyan);
    for (const Lid& lid : {outline.upperLid, outline.lowerLid}) {
        const auto placeAt = [&](float share) {
            const float x = outline.limbus.centre.x + (2.2F * share - 1.1F) * outline.limbus.radius;
            return Point{x, lid.heightAt(x)};
        };
        strokeWithHalo(context.painter, curveThrough(context, placeAt), ink::yellow, 1.5, Qt::DashLine);
    }
}

void paintIris(const OverlayContext& context) {
    const IrisScene& iris = *context.scene.iris;
    hatchMasked(context.painter, iris.mask, [&](int column, int row) {
        return context.place(iris.outline.at(unitVector(2 * pi * column / iris.mask.width()),
                                             static_cast<float>(row) / iris.mask.height()));
    });
    paintIrisOutline(context, iris.outline);
    if (!iris.strip.empty())
        paintStrip(context, iris);
}

void paintIrisPairs(const OverlayContext& context) {
    const IrisScene& iris = *context.scene.iris;
    if (!iris.shared.agreement.empty())
        paintAgreement(context, iris);
    paintKeyPoints(context, iris.shared.keyPoints);
}

} // namespace whorl
