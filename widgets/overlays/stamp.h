#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>

namespace whorl {

/// A small glyph with a halo, of which a print shows hundreds.
struct Stamp {
    /// Along the x axis at radius 1. It is known by its address, so it must last.
    const QPainterPath* glyph = nullptr;
    double radius = 1;
    QColor colour;
    double width = 1;
    Qt::PenStyle style = Qt::SolidLine;
};

/// As strokeWithHalo() would, to the nearest pixel of the screen. It copies a picture that it keeps for each
/// look and heading, which is many times quicker. For the interface thread.
void drawStamp(QPainter& painter, const Stamp& stamp, QPointF place, QPointF heading);

} // namespace whorl
