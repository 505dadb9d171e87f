#pragma once

#include "engine/formats/image/raster.h"

#include <QImage>

namespace whorl {

/// Qt draws text only under a QGuiApplication. In a program that has no application this starts one that
/// needs no display, so call it first on the main thread. PdfFile calls it; so must whatever else draws text.
void startDrawing();

/// A copy at 8 bits, grey or RGB.
QImage drawableImage(const Raster& raster);
QImage drawableImage(const GreyImage& image);

} // namespace whorl
