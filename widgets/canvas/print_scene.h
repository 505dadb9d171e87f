#pragma once

#include "engine/core/features.h"
#include "engine/core/ridge_detail.h"
#include "widgets/canvas/image_pyramid.h"
#include "widgets/iris/iris_scene.h"

#include <QRectF>
#include <QStringList>

#include <optional>

namespace whorl {

/// A print as a canvas shows it. Made off the interface thread, and never changed afterwards.
struct PrintScene {
    /// The original. Empty for a minutiae record.
    ImagePyramid image;
    /// The original's resolution. Without one the canvas shows no scale.
    std::optional<double> ppi;
    PrintFeatures features;
    /// The recovered ridges, at 500 ppi.
    ImagePyramid enhanced;
    std::optional<RidgeDetail> detail;
    /// `image` is the mirror image of the original.
    bool mirrored = false;
    /// The same for light and dark, and the words for whatever else was done to it.
    bool inverted = false;
    QStringList treatments;
    std::optional<IrisScene> iris;

    /// The scene's pixels to one of the image's.
    double imageScale() const { return ppi ? workingPpi / *ppi : 1; }

    QRectF bounds() const {
        const QSizeF size =
            image.empty() ? QSizeF(features.width, features.height) : QSizeF(image.size()) * imageScale();
        return {QPointF(-0.5, -0.5), size};
    }
};

} // namespace whorl
