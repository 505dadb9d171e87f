#include "widgets/canvas/canvas_furniture.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/viewpoint.h"

#include <QCoreApplication>
#include <QLocale>

#include <ranges>

namespace whorl {
namespace {

constexpr double furnitureMargin = 8;
constexpr double longestScaleBar = 130;

QPainterPath openCross(QPointF place, double reach) {
    QPainterPath path;
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        addLine(path, place + arm * 4, place + arm * reach);
    return path;
}

} // namespace

double scaleBarMillimetres(double zoom) {
    const double room = longestScaleBar / zoom * millimetresPerScenePixel;
    const double power = std::pow(10, std::floor(std::log10(room)));
    return power * (room >= 5 * power ? 5 : room >= 2 * power ? 2 : 1);
}

void drawScaleBar(QPainter& painter, const QRectF& canvas, double zoom) {
    const double millimetres = scaleBarMillimetres(zoom);
    const QString text =
        QCoreApplication::translate("whorl::PrintCanvas", "%1 mm").arg(QLocale().toString(millimetres));
    const QSizeF label = tagSize(painter, text);
    const double bar = millimetres / millimetresPerScenePixel * zoom;
    const QRectF plate(furnitureMargin, canvas.bottom() - furnitureMargin - label.height(), bar + 10,
                       label.height());
    painter.fillRect(plate.toRect(), ink::plate);
    drawTag(painter, {plate.toRect().right() + 1 + label.width() / 2, plate.center().y()}, text, ink::white);

    const QPointF start(plate.left() + 6, plate.center().y());
    QPainterPath path;
    addLine(path, start, start + QPointF(bar, 0));
    for (const double x : {0.0, bar})
        addLine(path, start + QPointF(x, -4), start + QPointF(x, 4));
    painter.strokePath(path, QPen(ink::white, 1.5, Qt::SolidLine, Qt::FlatCap));
}

void drawBadges(QPainter& painter, const QRectF& canvas, const QStringList& badges) {
    QPointF corner(furnitureMargin, furnitureMargin);
    for (const QString& badge : badges) {
        const QSizeF size = tagSize(painter, badge);
        if (corner.x() > furnitureMargin && corner.x() + size.width() > canvas.right() - furnitureMargin)
            corner = {furnitureMargin, corner.y() + size.height() + 4};
        drawTag(painter, QRectF(corner, size).center(), badge, ink::yellow);
        corner.rx() += size.width() + 4;
    }
}

void drawGhostCursor(QPainter& painter, QPointF place) {
    strokeWithHalo(painter, openCross(place, 14), ink::white);
}

void drawCross(QPainter& painter, const QRectF& canvas, QPointF place, const QStringList& help) {
    strokeWithHalo(painter, openCross(place, 26), ink::yellow);
    // Above the scale bar's line.
    QPointF corner =
        canvas.bottomRight() - QPointF(furnitureMargin, furnitureMargin + tagSize(painter, {}).height());
    for (const QString& line : std::views::reverse(help)) {
        const QSizeF size = tagSize(painter, line);
        drawTag(painter, corner - QPointF(size.width(), size.height()) / 2, line, ink::white);
        corner.ry() -= size.height();
    }
}

} // namespace whorl
