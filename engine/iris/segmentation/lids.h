#pragma once

#include "engine/core/iris_outline.h"
#include "engine/iris/segmentation/pyramid.h"

namespace whorl {

/// The arch across the iris along which brightness changes most steadily; an open lid if none stands out.
/// `side` is -1 for the upper lid and 1 for the lower.
Lid findLid(const EyePlanes& eye, const Boundary& pupil, const Boundary& limbus, float side);

} // namespace whorl
