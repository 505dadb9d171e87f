#pragma once

#include "engine/core/cutout.h"
#include "engine/core/grid.h"

namespace whorl {

/// The piece, upright and at the image's own resolution; white beyond the image.
GreyImage cutOut(const GreyImage& image, const Cutout& cut);

/// The same resampled by `scale`, quickly: to look at, or to find prints in.
GreyImage viewOf(const GreyImage& image, const Cutout& cut, double scale);

/// Each pixel is the mean of `factor` × `factor`.
GreyImage shrunkBy(const GreyImage& image, int factor);

/// The same place in the image resampled by `factor`.
Cutout rescaled(const Cutout& cut, double factor);

/// The cut at this turn that holds the whole of an image.
Cutout frameAround(int width, int height, float radians);

/// A cut that is all but square with the image is made exactly so, and its pixels are then the image's own.
Cutout onWholePixels(Cutout cut);

/// How much of the cut lies within an image of this size, from 0 to 1.
float shareWithin(const Cutout& cut, int width, int height);

} // namespace whorl
