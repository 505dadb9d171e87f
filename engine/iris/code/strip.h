#pragma once

#include "engine/core/iris_outline.h"
#include "engine/iris/segmentation/pyramid.h"

namespace whorl {

/// As Iris::strip and Iris::mask.
struct Strip {
    FloatPlane grey;
    BytePlane mask;
};

/// Stretches the iris to one width whatever the pupil's size, and masks lids, lashes and reflections.
Strip unwrapIris(const EyePlanes& eye, const IrisOutline& outline);

} // namespace whorl
