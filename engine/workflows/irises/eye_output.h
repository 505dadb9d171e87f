#pragma once

#include "engine/formats/image/raster.h"
#include "engine/workflows/irises/eye.h"

#include <QJsonObject>

namespace whorl {

/// The outline, quality and colour, in the image's own pixels.
QJsonObject eyeToJson(const Eye& eye);

/// "quality 81 of 100, 74% visible, colour Cb 112.0 Cr 140.2".
QString describeEye(const Eye& eye);

/// The image with its circles, lids and mask drawn on, and the unwrapped strip beneath.
Raster drawEyeOverlay(const Eye& eye);

} // namespace whorl
