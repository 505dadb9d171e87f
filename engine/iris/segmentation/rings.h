#pragma once

#include "engine/core/iris_outline.h"
#include "engine/iris/segmentation/pyramid.h"

// The search for a circle, brighter outside than in, about a rough centre. It runs on the logarithm of the
// radius, where a small shift of the centre is one wave to the turn, whatever the circle's size.
namespace whorl {

struct Ring {
    Boundary circle;
    /// The share of it along which an edge runs, up to 1.
    float support = 0;
};

/// The pupil's edge, near a rough guess.
Ring pupilRing(const EyePlanes& eye, const Boundary& guess);

/// The limbus around a pupil.
Ring limbusRing(const EyePlanes& eye, const Boundary& pupil);

/// How far the limbus can be trusted in a direction, given that lids cover its top and often its bottom.
float limbusVisibility(Point direction);

/// How plainly the white lies outside the limbus in a direction, -1 to 1; 0 beyond the image.
float stepAtLimbus(const EyePlanes& eye, const Boundary& limbus, Point direction);

} // namespace whorl
