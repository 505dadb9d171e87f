#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>

// How marks are drawn over a print, so that they read on black ridges and white furrows alike.
namespace whorl {

/// The same in both themes. Green, yellow, red and orange minutiae are left to the examiner's own markup.
namespace ink {
inline constexpr QColor cyan{0x22, 0xd3, 0xee};
inline constexpr QColor blue{0x60, 0xa5, 0xfa};
inline constexpr QColor magenta{0xff, 0x6b, 0xe0};
inline constexpr QColor violet{0xc4, 0xa7, 0xff};
inline constexpr QColor yellow{0xff, 0xd8, 0x4d};
inline constexpr QColor white{0xf4, 0xf4, 0xf4};
inline constexpr QColor halo{0x10, 0x12, 0x14, 200};
inline constexpr QColor plate{0x10, 0x12, 0x14, 225};
} // namespace ink

void addLine(QPainterPath& path, QPointF from, QPointF to);

void strokeWithHalo(QPainter& painter, const QPainterPath& path, QColor colour, double width = 1.5,
                    Qt::PenStyle style = Qt::SolidLine);

QSizeF tagSize(const QPainter& painter, const QString& text);

/// A short text on a dark plate, centred on `centre`.
void drawTag(QPainter& painter, QPointF centre, const QString& text, QColor colour);

} // namespace whorl
