#include "widgets/overlays/stamp.h"

#include "widgets/canvas/ink.h"
#include "widgets/overlays/glyphs.h"

#include <QImage>
#include <QtMath>

#include <map>

namespace whorl {
namespace {

constexpr int stampHeadings = 128;
/// About 30 MB on a dense screen. Zooming makes new ones.
constexpr std::size_t mostStampPictures = 3000;

/// Its offset is from the glyph's centre, in its own pixels.
QImage pictureOfStamp(const Stamp& stamp, float radians, double density) {
    const Point heading = unitVector(radians);
    const QPainterPath path = glyphFrame({}, {heading.x, heading.y}, stamp.radius).map(*stamp.glyph);
    const double margin = stamp.width + 2;
    const QRect area = QTransform::fromScale(density, density)
                           .mapRect(path.controlPointRect().adjusted(-margin, -margin, margin, margin))
                           .toAlignedRect();
    QImage picture(area.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    picture.setOffset(area.topLeft());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(0.5, 0.5) - area.topLeft());
    painter.scale(density, density);
    strokeWithHalo(painter, path, stamp.colour, stamp.width, stamp.style);
    painter.end();
    return picture;
}

} // namespace

void drawStamp(QPainter& painter, const Stamp& stamp, QPointF place, QPointF heading) {
    using Look = std::tuple<const QPainterPath*, int, int, QRgb, double, Qt::PenStyle, double>;
    static std::map<Look, QImage> pictures;
    if (pictures.size() > mostStampPictures)
        pictures.clear();
    const double density = painter.device()->devicePixelRatio();
    const int turn = qRound(std::atan2(heading.y(), heading.x()) * stampHeadings / (2 * pi));
    QImage& picture = pictures[{stamp.glyph, turn, qRound(4 * stamp.radius), stamp.colour.rgba(), stamp.width,
                                stamp.style, density}];
    if (picture.isNull()) {
        Stamp rounded = stamp;
        rounded.radius = qRound(4 * stamp.radius) / 4.0;
        picture = pictureOfStamp(rounded, 2 * pi * static_cast<float>(turn) / stampHeadings, density);
    }
    // In the screen's own pixels, Qt copies without resampling.
    const QTransform usual = painter.transform();
    const QPointF centre = usual.map(place) * density;
    painter.setTransform(QTransform::fromScale(1 / density, 1 / density));
    painter.drawImage(QPoint(qFloor(centre.x()), qFloor(centre.y())) + picture.offset(), picture);
    painter.setTransform(usual);
}

} // namespace whorl
