#pragma once

#include "engine/synthesis/random.h"

#include <opencv2/core.hpp>

// Private to the generator, as it needs OpenCV.
namespace whorl {

using Plane = cv::Mat_<float>;

/// Smooth noise about 0 with a deviation of about 1, whose blobs are `grain` pixels across.
Plane noisePlane(Random& random, cv::Size size, float grain);

/// An anti-aliased stroke with round ends, to a fraction of a pixel, that rises to `height` along its middle
/// and to half of that at `radius`. It only ever raises the plane.
void drawStroke(Plane& plane, Point from, Point to, float radius, float height);

/// A wandering stroke that thins towards both ends.
void drawCrease(Plane& plane, Random& random, Point from, Point to, float radius, float height);

} // namespace whorl
