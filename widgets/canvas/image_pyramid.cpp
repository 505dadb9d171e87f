#include "widgets/canvas/image_pyramid.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace whorl {
namespace {

constexpr int smallestLevelSide = 128;
/// From this magnification on, an examiner wants to see the pixels themselves.
constexpr double visiblePixelScale = 8;

// QImage::scaled would first widen the whole image to four bytes a pixel.
template <int channels>
QImage halvedChannels(const QImage& image) {
    QImage half(image.size().width() / 2, image.size().height() / 2, image.format());
    const int width = half.width();
    for (int y = 0; y < half.height(); ++y) {
        const uchar* upper = image.constScanLine(2 * y);
        const uchar* lower = image.constScanLine(2 * y + 1);
        uchar* out = half.scanLine(y);
        for (int x = 0; x < width; ++x, upper += 2 * channels, lower += 2 * channels, out += channels)
            for (int c = 0; c < channels; ++c)
                out[c] = (upper[c] + upper[c + channels] + lower[c] + lower[c + channels] + 2) / 4;
    }
    return half;
}

} // namespace

ImagePyramid::ImagePyramid(const QImage& image) {
    if (image.isNull())
        return;
    const bool grey = image.format() == QImage::Format_Grayscale8;
    levels_.push_back(grey ? image : image.convertToFormat(QImage::Format_RGB888));
    while (std::max(levels_.back().width(), levels_.back().height()) > smallestLevelSide &&
           std::min(levels_.back().width(), levels_.back().height()) > 1)
        levels_.push_back(grey ? halvedChannels<1>(levels_.back()) : halvedChannels<3>(levels_.back()));
}

void ImagePyramid::draw(QPainter& painter, const QTransform& toViewport, const QRectF& viewport,
                        double density, bool inverted) const {
    if (empty())
        return;
    const double scale = std::sqrt(std::abs(toViewport.determinant())) * density;
    const int index = std::clamp(static_cast<int>(std::floor(0.3 - std::log2(scale))), 0,
                                 static_cast<int>(levels_.size()) - 1);
    const QImage& level = levels_[index];
    const QTransform fromLevel = QTransform::fromScale(1 << index, 1 << index) * toViewport;
    const QRect visible =
        fromLevel.inverted().mapRect(viewport).toAlignedRect().adjusted(-2, -2, 2, 2) & level.rect();
    if (visible.isEmpty())
        return;

    const QImage window(level.constScanLine(visible.top()) + visible.left() * level.depth() / 8,
                        visible.width(), visible.height(), level.bytesPerLine(), level.format());
    // Qt's fast resampling is for 32-bit pixels.
    QImage part = window.convertToFormat(QImage::Format_RGB32);
    if (inverted)
        part.invertPixels();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < visiblePixelScale);
    painter.setTransform(fromLevel, true);
    painter.drawImage(visible.topLeft(), part);
    painter.restore();
}

QImage toQImage(const GreyImage& image) {
    if (image.empty())
        return {};
    return QImage(image.row(0), image.width(), image.height(), image.width(), QImage::Format_Grayscale8)
        .copy();
}

} // namespace whorl
