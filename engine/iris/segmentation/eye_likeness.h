#pragma once

#include "engine/iris/segmentation/rings.h"

namespace whorl {

/// A smaller iris, in pixels, shows too little to be told from a blot, let alone from another iris.
inline constexpr float leastIrisRadius = 24;

/// The share of the rise from pupil to iris that comes at the edge itself: low for a smudge, or out of focus.
float pupilSharpness(const EyePlanes& eye, const Boundary& pupil);

/// How much two circles look like a pupil within an iris, from 0 to 1.
float eyeLikeness(const EyePlanes& eye, const Ring& pupil, const Ring& limbus);

} // namespace whorl
