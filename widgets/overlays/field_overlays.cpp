#include "widgets/overlays/field_overlays.h"

#include "widgets/canvas/ink.h"
#include "widgets/canvas/viewpoint.h"
#include "widgets/overlays/stamp.h"

#include <algorithm>
#include <array>

namespace whorl {
namespace {

QRect visibleCells(const OverlayContext& context) {
    const RidgeField& field = context.scene.features.field;
    const QTransform fromCells = QTransform::fromScale(ridgeCellSize, ridgeCellSize) * context.toCanvas;
    return fromCells.inverted().mapRect(context.viewport).toAlignedRect().adjusted(-2, -2, 2, 2) &
           QRect(0, 0, field.width(), field.height());
}

struct QualityBand {
    int least = 0;
    int most = 0;
    QColor colour;
    Qt::BrushStyle hatching = Qt::NoBrush;
};

constexpr std::array qualityBands{QualityBand{1, 84, {0xe0, 0x30, 0x30}, Qt::DiagCrossPattern},
                                  QualityBand{85, 169, {0xe8, 0xa8, 0x00}, Qt::BDiagPattern},
                                  QualityBand{170, 255, {0x20, 0x90, 0xff}, Qt::NoBrush}};

QPainterPath cellsInBand(const RidgeField& field, const QRect& cells, const QualityBand& band) {
    const auto within = [&](int x, int y) {
        return x <= cells.right() && field(x, y).quality >= band.least && field(x, y).quality <= band.most;
    };
    QPainterPath path;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const int start = x;
            while (within(x, y))
                ++x;
            if (x > start)
                path.addRect(start * ridgeCellSize - 0.5, y * ridgeCellSize - 0.5,
                             (x - start) * ridgeCellSize, ridgeCellSize);
        }
    return path;
}

} // namespace

void paintRidgeFlow(const OverlayContext& context) {
    constexpr double leastSpacing = 13;
    const RidgeField& field = context.scene.features.field;
    const int step = static_cast<int>(std::ceil(leastSpacing / (ridgeCellSize * context.zoom)));
    const double reach = 0.38 * step * ridgeCellSize * context.zoom;
    const QRect cells = visibleCells(context);
    static const QPainterPath stroke = [] {
        QPainterPath line;
        addLine(line, {-1, 0}, {1, 0});
        return line;
    }();
    for (int y = cells.top() / step * step; y <= cells.bottom(); y += step)
        for (int x = cells.left() / step * step; x <= cells.right(); x += step)
            if (const RidgeCell& cell = field(x, y); cell.quality > 0)
                drawStamp(context.painter, {&stroke, reach, ink::yellow, 1.2},
                          context.place(ridgeCellCentre(x, y)), context.heading(cell.radians()));
}

void paintQualityMap(const OverlayContext& context) {
    QPainter& painter = context.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QualityBand& band : qualityBands) {
        const QPainterPath area =
            context.toCanvas.map(cellsInBand(context.scene.features.field, visibleCells(context), band));
        QColor tint = band.colour;
        tint.setAlpha(70);
        painter.fillPath(area, tint);
        painter.fillPath(area, QBrush(band.colour, band.hatching));
    }
    painter.restore();
}

} // namespace whorl
