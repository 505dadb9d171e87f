#pragma once

#include "engine/core/grid.h"

#include <QImage>

#include <vector>

class QPainter;

namespace whorl {

/// An image with its halvings, so that drawing costs by the screen's size and not by the image's.
/// Building one reads every pixel: do it off the interface thread.
class ImagePyramid {
public:
    ImagePyramid() = default;
    explicit ImagePyramid(const QImage& image);

    bool empty() const { return levels_.empty(); }
    QSize size() const { return empty() ? QSize() : levels_.front().size(); }

    /// Draws the part that falls within `viewport`. `toViewport` takes the image's corner-based coordinates.
    /// `density` is the pixels wanted for each unit of the viewport.
    void draw(QPainter& painter, const QTransform& toViewport, const QRectF& viewport, double density,
              bool inverted) const;

private:
    std::vector<QImage> levels_;
};

QImage toQImage(const GreyImage& image);

} // namespace whorl
