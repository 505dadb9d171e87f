#include "engine/plots/series_style.h"

#include <array>
#include <cmath>
#include <numbers>

namespace whorl {

QPen seriesPen(int style, bool dark) {
    // After Okabe and Ito's colours, which stay apart for colour-blind readers.
    constexpr std::array<QRgb, 7> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xb8569a,
                                          0xa87900, 0x202226, 0x3aa0d8};
    constexpr std::array<QRgb, 7> onDark{0x56a8f0, 0xff8a4c, 0x35c9a0, 0xe694c6,
                                         0xe6c23c, 0xf0f0f0, 0x9adcff};
    const std::array<QList<qreal>, 6> dashes{{{}, {4, 2}, {1, 1.5}, {6, 1.5, 1, 1.5}, {2.5, 3.5}, {9, 2}}};
    QPen pen(QColor((dark ? onDark : onLight)[style % onLight.size()]), 1.7, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (const QList<qreal>& pattern = dashes[style % dashes.size()]; !pattern.isEmpty())
        pen.setDashPattern(pattern);
    return pen;
}

QPainterPath seriesMarker(int style, QPointF centre, double radius) {
    struct Shape {
        int corners;
        /// In turns, clockwise from the top.
        double start;
        double outer;
        /// Of every second corner.
        double inner;
    };
    constexpr std::array<Shape, 7> shapes{{{16, 0, 1, 1},
                                           {4, 0.125, 1.25, 1.25},
                                           {3, 0, 1.4, 1.4},
                                           {4, 0, 1.3, 1.3},
                                           {3, 0.5, 1.4, 1.4},
                                           {10, 0, 1.6, 0.7},
                                           {8, 0.125, 1.6, 0.6}}};
    const Shape& shape = shapes[style % shapes.size()];
    QPolygonF corners;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle =
            2 * std::numbers::pi * (shape.start + static_cast<double>(corner) / shape.corners);
        corners << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius *
                                (corner % 2 == 0 ? shape.outer : shape.inner);
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

} // namespace whorl
