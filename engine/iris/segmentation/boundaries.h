#pragma once

#include "engine/core/iris_outline.h"
#include "engine/iris/segmentation/pyramid.h"

// From a rough circle to the true edge, which is not quite round. Stretches that stray are passed over.
namespace whorl {

Boundary fittedPupil(const EyePlanes& eye, const Boundary& rough);

/// Goes by what shows between the outline's lids.
Boundary fittedLimbus(const EyePlanes& eye, const IrisOutline& rough);

} // namespace whorl
