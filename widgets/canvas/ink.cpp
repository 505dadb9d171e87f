#include "widgets/canvas/ink.h"

namespace whorl {

void addLine(QPainterPath& path, QPointF from, QPointF to) {
    path.moveTo(from);
    path.lineTo(to);
}

void strokeWithHalo(QPainter& painter, const QPainterPath& path, QColor colour, double width,
                    Qt::PenStyle style) {
    QColor halo = ink::halo;
    if (style != Qt::SolidLine)
        halo.setAlpha(halo.alpha() / 3);
    painter.strokePath(path, QPen(halo, width + 1.6, Qt::SolidLine, Qt::SquareCap));
    painter.strokePath(path, QPen(colour, width, style, Qt::FlatCap));
}

QSizeF tagSize(const QPainter& painter, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    return {metrics.horizontalAdvance(text) + 7, metrics.height() + 1};
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, QColor colour) {
    QRectF plate({}, tagSize(painter, text));
    plate.moveCenter(centre);
    painter.fillRect(plate.toRect(), ink::plate);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace whorl
